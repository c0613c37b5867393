//! The manual's code is compiled, as part of the examples.

#[test]
fn every_block_of_rust_is_taken_from_an_example() {
    let squeeze = |code: &str| code.split_whitespace().collect::<String>();
    let examples =
        [include_str!("../../examples/cafe.rs"), include_str!("../../examples/bakery/main.rs")];
    for page in [include_str!("../../../docs/bus.md"), include_str!("../../../docs/skills.md")] {
        let blocks: Vec<_> = page.split("```rust").skip(1).collect();
        assert!(!blocks.is_empty());
        for block in blocks {
            let code = block.split("```").next().unwrap();
            assert!(examples.iter().any(|it| squeeze(it).contains(&squeeze(code))), "{code}");
        }
    }
}
