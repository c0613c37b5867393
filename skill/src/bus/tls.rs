//! TLS for `wss://`, trusting the system's certificates.

use std::io::{self, Read, Write};
use std::sync::Arc;

use log::warn;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::ServerName;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

pub(super) fn secure<S: Read + Write>(
    host: &str,
    stream: S,
) -> io::Result<StreamOwned<ClientConnection, S>> {
    let found = rustls_native_certs::load_native_certs();
    for error in found.errors {
        warn!("cannot read certificates: {error}");
    }
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(found.certs);

    #[allow(deprecated, reason = "ring lacks post-quantum keys, but is small and cross-compiles")]
    let ring = || Arc::new(rustls::crypto::ring::default_provider());
    let provider = CryptoProvider::get_default().cloned().unwrap_or_else(ring);
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = ServerName::try_from(host.to_string()).map_err(io::Error::other)?;
    let connection = ClientConnection::new(Arc::new(config), name).map_err(io::Error::other)?;
    Ok(StreamOwned::new(connection, stream))
}
