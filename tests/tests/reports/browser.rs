//! The page in Chromium, which is `$CHROMIUM` or else `chromium` on the `PATH`.
//!
//! Each test adds `browser.js` and a script of its own to a copy of the page, and reads the script's result from the DOM.

use std::process::Command;
use std::{env, fs};

use framedata::Fighter;
use framedata::lab::Lab;
use serde_json::{Value, json};

use crate::cast::{BEFORE, ODD, Yard};
use crate::{page, random};

const FLAGS: &[&str] = &[
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-logging=stderr",
    "--virtual-time-budget=20000",
    "--dump-dom",
];

/// What `script` returns, and what the page wrote to the console. Its policy sends any attempt at a request there too.
fn visit_noisily(roster: &[Fighter<'_, Yard>], script: &str) -> (Value, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    let test = format!("<script>{}report(async () => {{ {script} }});</script>", include_str!("browser.js"));
    fs::write(&file, page(&Lab::new().fighters(roster)) + &test).unwrap();

    let mut chromium = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args(FLAGS).arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&file.metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    let output = chromium.arg(&file).output().expect("Chromium starts; set CHROMIUM if it is not on the PATH");

    let (dom, log) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    let result = dom.split_once("<xmp>").and_then(|(_, rest)| rest.split_once("</xmp>"));
    let result = serde_json::from_str(result.unwrap_or_else(|| panic!("the script gave no result:\n{log}")).0);
    (result.unwrap(), log.lines().filter(|line| line.contains(":CONSOLE")).map(String::from).collect())
}

fn visit(roster: &[Fighter<'_, Yard>], script: &str) -> Value {
    let (result, console) = visit_noisily(roster, script);
    assert_eq!(console, [""; 0]);
    result
}

#[test]
#[ignore = "needs Chromium"]
fn the_console_check_sees_errors_and_requests() {
    let script = "console.error('planted'); await fetch('data:,').catch(() => {}); return null";
    let console = visit_noisily(BEFORE, script).1.join("\n");
    assert!(console.contains("planted") && console.contains("Content Security Policy"), "{console}");
}

#[test]
#[ignore = "needs Chromium"]
fn tables_sort_up_down_and_back() {
    let script = "const by = (heading) => (button(heading).click(), shownMoves());
        return ['Startup', 'Startup', 'Startup', 'On block', 'On hit', 'Active', 'Move'].map(by)";
    let orders = [
        "jab kick drill Bolt dash",
        "Bolt drill kick jab dash",
        "jab kick Bolt drill dash",
        "Bolt drill kick jab dash",
        "Bolt kick jab drill dash",
        "Bolt jab kick drill dash",
        "Bolt dash drill jab kick",
    ];
    assert_eq!(visit(BEFORE, script), json!(orders));
}

#[test]
#[ignore = "needs Chromium"]
fn tables_filter_by_text_class_and_advantage() {
    let script = "const by = (control, value) => (enter(control, value), shownMoves());
        const seen = [by('input', '236p'), by('input', 'LOW'), by('input', 'zzz'), texts('output')[0]];
        enter('input', '');
        seen.push(by('[name=class]', 'special'));
        await go('#wren');
        return [...seen, by('[name=block]', 'plus')]";
    assert_eq!(visit(BEFORE, script), json!(["Bolt", "kick", "", "0 of 5 moves", "Bolt drill", "jab"]));
}

#[test]
#[ignore = "needs Chromium"]
fn an_address_opens_its_move_even_when_sorted_and_filtered_out() {
    let script = "button('Move').click(); enter('input', 'kick'); await go('#wren'); await go('#rook/jab');
        return [document.activeElement.textContent, texts('h4'), texts('.chip')]";
    let expected = json!(["jab", ["Links into", "Cancels into"], ["jab 6f", "kick 1f", "Bolt no combo"]]);
    assert_eq!(visit(BEFORE, script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn boxes_are_to_scale() {
    let script = "await go('#rook/bolt');
        const [own, other, hitbox, flight] = ['attacker', 'defender', 'hitbox', 'flight'].map((it) => shown(`rect.${it}`)[0].getBBox());
        const unit = flight.width / (0.52505 + 2.5);
        return [other.x - own.x, own.width, hitbox.width, hitbox.height].map((size) => (size / unit).toFixed(1))";
    assert_eq!(visit(BEFORE, script), json!(["1.0", "0.8", "0.5", "0.5"]));
}

#[test]
#[ignore = "needs Chromium"]
fn every_cell_of_the_matrix_opens_the_list_that_the_core_gives() {
    let mut rng = fastrand::Rng::with_seed(1);
    let owned = ["Ash", "Élan 2", "Elm", "ELM", "Oak"].map(|name| random::fighter(&mut rng, name));
    let cast = owned.each_ref().map(|it| it.fighter());
    let mut expected = Vec::new();
    for (attacker, defender) in cast.iter().flat_map(|attacker| cast.map(|defender| (attacker, defender))) {
        let lists = attacker.moves().filter(|&blocked| defender.can_punish(blocked)).map(|blocked| {
            let punishes = defender.punishes(blocked, defender.point_blank());
            let punishes = punishes.map(|it| format!("{} {}f", it.with.name(), it.window));
            [blocked.name().to_owned()].into_iter().chain(punishes).collect::<Vec<_>>()
        });
        let lists: Vec<_> = lists.collect();
        expected.push(json!([lists.len().to_string(), lists.concat()]));
    }
    let script = "await go('#cast:matchups');
        const seen = [];
        for (const cell of shown('.matrix a')) {
            await follow(cell);
            seen.push([cell.textContent, texts('.punishes a')]);
        }
        return seen";
    assert_eq!(visit(&cast, script), json!(expected));
}

#[test]
#[ignore = "needs Chromium"]
fn the_chart_picks_out_a_fighter_and_opens_its_moves() {
    let script = "await go('#cast:range');
        const marks = shown('.chart a').length;
        enter('select', 'wren');
        const picked = shown('.chart a[tabindex=\"0\"]');
        await follow(picked[1]);
        return [marks, picked.length, texts('main h2'), texts('[aria-expanded=true]')]";
    assert_eq!(visit(BEFORE, script), json!([6, 2, ["Wren"], ["kick"]]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_move_named_script_is_shown_as_text() {
    let script = "const seen = [texts('main h2')[0], texts('tbody button')[0]];
        await go('#cast:matchups');
        await follow(shown('.matrix a')[0]);
        return [...seen, texts('.chip')[0], document.scripts.length, performance.getEntriesByType('resource')]";
    assert_eq!(visit(&[ODD], script), json!(["</title><i>Odd", "<script>", "<script> 5f", 3, []]));
}
