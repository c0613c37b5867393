//! Runs skills against a WebSocket server on loopback, and in the simulator.

mod cafe;
mod dispatch;
mod manual;
mod questions;
mod registration;
mod resilience;
mod server;
mod simulator;
mod stop;
