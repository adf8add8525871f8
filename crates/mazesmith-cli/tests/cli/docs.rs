//! The `console` examples in the manual give the output that they show.

#[test]
fn the_manuals_examples_run() {
    trycmd::TestCases::new().case("../../README.md").case("../../docs/*.md");
}
