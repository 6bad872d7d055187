//! Headers, fighters, and the rows that are no moves.

use crate::import::{HEADER, assert_has, frames, import, import_with, refusal, try_files};

#[test]
fn columns_are_known_by_their_usual_headers() {
    for header in [
        "name,startup,active,recovery,on_block,on_hit",
        "MOVE NAME,START-UP,ACTIVE FRAMES,RECOVERY (F),BLOCK ADV.,HIT ADV.",
        "Command,Start up frame,Act,Recv,Block frame,Hit frame",
        "Attack,Impact,Active,Endlag,Advantage (block),Advantage (hit)",
        "input,startup,active,recovery,oB,oH",
        "Version,Startup,Active,Recovery,Frame Adv.,On-Hit",
        ",Startup,Active,Recovery,Block,Hit",
        "Move,Startup,Active,Recovery,Guard,Hit",
        "Command,IMP,ACT,REC,GRD,HIT",
        "name,frame_data.startup_frames,frame_data.active_frames,frame_data.recovery_frames,frame_data.on_block,frame_data.on_hit",
        "技名,発生,持続,硬直,ガード,ヒット",
        "Move,Frames,,,Advantage,\n,Startup,Active,Recovery,Block,Hit",
    ] {
        assert_eq!(frames(import(format!("{header}\nJab,4,3,8,-1,5")).named("Jab")), "4 3 8 -1 +5", "{header}");
    }
}

#[test]
fn column_names_another_header_and_overrules_a_usual_one() {
    let sheet = "Who,Move,Wind-up,Active,Recovery,Shielded,On block,On hit\nHawk,Jab,4,3,8,-1,-9,5";
    let options = ["--column", "who=fighter", "--column", "WIND-UP=Startup", "--column", "#6=on-block"];
    let imported = import_with(sheet, &options);
    assert_eq!((imported.cast(), frames(imported.named("Jab"))), (vec!["Hawk: Jab".into()], "4 3 8 -1 +5".into()));
    assert_has(&imported.summary, &["`Wind-up` as startup", "Columns not read: `On block`"]);

    assert_has(&refusal(sheet, &["--column", "Wind-op=startup"]), &["no column is headed `Wind-op`; write `Wind-up`"]);
    assert_has(&refusal(sheet, &["--column", "Wind-up=startpu"]), &["write `startup`"]);
}

#[test]
fn a_header_that_could_mean_two_things_is_named() {
    for (header, cause) in [
        ("Move,Startup,Active,Recovery,Hit / Block", "the header `Hit / Block` fits `on_hit` and `on_block`"),
        ("Move,Startup,Frames,On block,On hit", "the header `Frames` fits `active`, `recovery` and `total`"),
        ("Move,Startup,Start up,Active,Recovery", "the headers `Startup` and `Start up` both fit `startup`"),
        ("Move,Startup,Active,Recovery,Adv,Adv", "the headers `Adv` and `Adv` both fit `on_block`"),
        ("Name,Move,Startup,Active,Recovery", "the header `Name` fits `fighter` and `name`"),
    ] {
        assert_has(&refusal(format!("{header}\nJab,4,3,8,1"), &[]), &[cause, "--column"]);
    }
    assert_has(&import("Move,Startup,Advantage\nJab,4,1").summary, &["`Advantage` fits `on_block` and `on_hit`"]);
    let sheet = "Move,Startup,Startup,Active,Recovery,On block,On hit\nJab,4,9,3,8,-1,5";
    assert_eq!(import_with(sheet, &["--column", "#3=ignore"]).named("Jab").startup(), 4);
}

#[test]
fn a_sheet_needs_only_names_and_startups() {
    let sheet = "Command,Start up frame,Block frame,Hit frame\n1,10,+1,+8\n4,13,-12,KND\nd+4,15,-31,-17";
    let imported = import(sheet);
    assert_eq!(imported.all_frames(), ["10 1? 20? +1 +8", "13 1? 20? -12 KD+0?", "15 1? 32? -31 -17"]);
    let punishers = ["1", "4", "d+4"].map(|name| imported.punishers(name));
    assert_eq!(punishers, [vec![], vec!["1"], vec!["1", "4", "d+4"]]);

    assert_eq!(import("Move,Startup\nJab,4").all_frames(), ["4 1? 20? +0? +0?"]);
    assert_has(&refusal("Move,On block\nJab,4", &[]), &["there is no column for `startup`", "HEADER=startup"]);
}

#[test]
fn an_assumption_is_a_placeholder_for_the_cells_without_a_number() {
    let sheet = format!("{HEADER}\nJab,4,3,8,-1,5\nShot,12,,30,-4,\nDive,9,until landing,8,2,KD\nHop,,3,,-2,1");
    let options = ["--assume", "active=2,blockstun=15,on_hit=3", "--assume", "knockdown=25,startup=7,damage=9"];
    let imported = import_with(&sheet, &options);
    assert_eq!(imported.all_frames(), ["4 3 8 -1 +5", "12 2? 30 -4 +3?", "9 2? 8 +2 KD+25?", "7? 3 15? -2 +1"]);
    assert_eq!(imported.named("Dive").notes(), "Active: until landing\nOn hit: KD");
    assert_has(&imported.module, &["damage: 9?"]);
    assert_has(&refusal(sheet, &["--assume", "active=0"]), &["`active` takes a whole number from 1 to 9999"]);
}

#[test]
fn titles_sections_sums_and_repeated_headers_are_no_moves() {
    let imported = import(format!(
        "Frame data,,version 2\n\n{HEADER}\nNormals\nJab,4,3,8,-1,5\n,,,0,,\n\nSpecials,Startup,Active,Recovery,On hit,On block
         Upper,6,8,30,20,-25\nRecovery,,9,3,1,2\nAverage,5,5,19,-13,12"
    ));
    assert_eq!(imported.cast(), ["Kite: Jab, Upper"]);
    assert_eq!(frames(imported.named("Upper")), "6 8 30 -25 +20");
    assert_has(&imported.module, &["// Normals\n", "// Row 10: no `startup`"]);
    assert!(!imported.module.contains("// 0"));
    assert!(imported.summary.ends_with("3 rows read, 2 written, 1 left as comments\n      1  no `startup`\n"));
    assert!(imported.fighter().left_out().eq(["Recovery"]));
}

#[test]
fn fighters_come_from_a_column_or_from_the_files_names() {
    let jab = "Jab,4,3,8,-1,5";
    for rows in [
        format!("Kite,{jab}\nSpecials\n,{jab}\nHawk,{jab}\nKITE ,{jab}\n,Unfinished"),
        format!("Kite\n,{jab}\n,Specials\n,{jab}\nHawk\n,{jab}\nKITE\n,{jab}\n,Unfinished"),
    ] {
        let imported = import(format!("Character,{HEADER}\n{rows}"));
        assert_eq!(imported.cast(), ["Kite: Jab, Jab, Jab", "Hawk: Jab"]);
        assert_has(&imported.module, &["// Specials\n", "// Unfinished\n"]);
    }

    let accented = import(format!("Character,{HEADER}\nZoé,{jab}\nZoe\u{301},{jab}\nＺｏé,{jab}"));
    assert_eq!(accented.cast(), ["Zoé: Jab, Jab, Jab"]);

    let (kite, hawk) = (format!("{HEADER}\nJab,4,3,8,-1,5"), format!("{HEADER}\nPeck,4,3,8,-1,5\nWing,,4,,,"));
    let files = [("Old Kite.csv", kite.as_bytes()), ("hawk.txt", hawk.as_bytes()), ("legend.csv", b"KD,knockdown")];
    let imported = try_files(&files, &[]).unwrap();
    assert_eq!(imported.cast(), ["Old Kite: Jab", "hawk: Peck"]);
    assert_has(&imported.module, &["pub OLD_KITE for Game", "// hawk, row 3: no `startup`"]);
    assert_has(&imported.summary, &["Sheets without frame data: `legend`"]);
}

#[test]
fn a_sheet_without_moves_says_what_it_has() {
    assert_has(&refusal("", &[]), &["there is nothing in the sheet"]);
    assert_has(&refusal("Zug;Anlauf;Dauer\nJab;4;3", &[]), &["there is no header", "`Zug`, `Anlauf` and `Dauer`"]);
    assert_has(&refusal(HEADER, &[]), &["with rows of moves under it"]);
    assert_has(&refusal(format!("{HEADER}\nJab,,3,,,"), &[]), &["no fighter can be written", "1  no `startup`"]);
}
