//! The manual's code is compiled, as part of the examples.

#[test]
fn every_block_of_rust_is_taken_from_an_example() {
    let squeeze = |code: &str| code.split_whitespace().collect::<String>();
    let cafe = squeeze(include_str!("../../examples/cafe.rs"));
    let timer = squeeze(include_str!("../../../examples/timer/src/lib.rs"));
    let blocks: Vec<_> = include_str!("../../../docs/bus.md").split("```rust").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let code = block.split("```").next().unwrap();
        assert!(cafe.contains(&squeeze(code)) || timer.contains(&squeeze(code)), "{code}");
    }
}
