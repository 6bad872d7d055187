use crate::editor::project::{BELL, DUEL, KITE, Project, RAID};

#[test]
#[ignore = "needs rust-analyzer"]
fn a_name_leads_to_where_it_is_defined() {
    let mut project = Project::open();
    for (file, from, to) in [
        (BELL, "cancels: [spe|cial1]", "|special1 {"),
        (BELL, "cancels: [su|per]", "|super {"),
        (BELL, "confirm: [stand_|light", "|stand_light   {"),
        (KITE, "like: sp|in", "move |spin"),
        (KITE, "dive: [kick, sp|in", "move spin |{"),
        (KITE, "like: KI|TE", "KITE for duel::Duel |{"),
        (RAID, "unit: FEL|ICE", "pub |FELICE"),
        (DUEL, "level: lo|w", "[high, |low]"),
        (DUEL, "clip: ki|ck", "[punch, |kick"),
    ] {
        let [from, to] = [from, to].map(|at| project.change(file, &at.replace('|', ""), at).1);
        let found = project.editor.definitions(file.path, from);
        let starts: Vec<_> = found.iter().map(|range| range.start).collect();
        assert_eq!(starts, [to], "from `{}`", &file.text[from..from + 20]);
    }
}
