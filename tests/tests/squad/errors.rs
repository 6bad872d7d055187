//! Each compile error, as the user sees it. After a deliberate change, `TRYBUILD=overwrite` rewrites the snapshots.

#[test]
fn mistakes_give_their_errors() {
    trybuild::TestCases::new().compile_fail("ui/squad/*.rs");
}
