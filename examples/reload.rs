//! A game loop that picks up an edit in the middle of a match. Run it with `cargo run --example reload --features load`.

use std::error::Error;
use std::fs;

use framedata::play::{Event, Input, Match};
use framedata::{Fighter, Length, LiveRoster, OwnedFighter, Rules, rules};

rules! {
    /// A game of kicks.
    pub Spar {
        hurt_half: 0.4, push_width: 0.6, levels: [mid], clips: [kick, bow],
        defaults {
            heavy {
                clip: kick, level: mid, startup: 12, active: 2, blockstun: 16, on_block: -4, on_hit: 0,
                hitbox: { x: 0.3, y: 0.8, w: 1, h: 0.3 },
            }
        }
        slots { bow { class: utility, clip: bow, duration: 30 } }
    }
}

/// Stands in for a designer, who saves the file on some frames. The second kick is in its startup for both edits.
fn save_on(frame: u32) -> Option<String> {
    let moves = match frame {
        0 => "move kick { class: heavy, damage: 70 }",
        35 => "move kick { class: heavy, damge: 90 }",
        // The new move takes the id that was the kick's.
        38 => "move knee { class: heavy, damage: 40 } move kick { class: heavy, damage: 90 }",
        _ => return None,
    };
    Some(format!("fighter! {{ pub BOXER for Spar {{\n    bow {{}}\n    {moves}\n}} }}\n"))
}

/// Both players' fighter, by name, since an edit can reorder the roster.
fn cast(roster: &[OwnedFighter<Spar>]) -> Result<[Fighter<'_, Spar>; 2], &'static str> {
    let boxer = roster.iter().map(OwnedFighter::fighter).find(|fighter| fighter.name() == "Boxer");
    Ok([boxer.ok_or("the roster has no Boxer")?; 2])
}

/// Plays one second, and gives what happened in it.
fn play() -> Result<Vec<String>, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let save = |frame| save_on(frame).map_or(Ok(()), |text| fs::write(folder.path().join("boxer.rs"), text));
    save(0)?;

    let mut roster = LiveRoster::open([folder.path()], &Spar::rules())?;
    let mut game = Match::new(cast(roster.fighters())?, Length::ONE);
    let mut log = Vec::new();
    for frame in 1..=60 {
        save(frame)?;
        match roster.poll() {
            Ok(Some(reload)) => {
                game.carry_over(cast(&reload.old)?, cast(reload.new)?);
                log.push(format!("{frame}: reloaded"));
            }
            Ok(None) => {}
            Err(error) => log.push(format!("{frame}: playing on with the last good roster\n{error}")),
        }

        // Handles and ids are looked up each frame, so that none outlives a reload.
        let cast = cast(roster.fighters())?;
        let input = cast[0].get("kick").map_or(Input::NONE, |kick| Input::press(kick.id()));
        for event in game.step(cast, [input, Input::NONE]) {
            match event {
                Event::Started { side, id } => log.push(format!("{frame}: {} starts", cast[side].by_id(id).key())),
                Event::Hit { attacker, id, damage, .. } => {
                    log.push(format!("{frame}: {} hits for {damage}", cast[attacker].by_id(id).key()));
                }
                _ => {}
            }
        }
    }
    Ok(log)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", play()?.join("\n"));
    Ok(())
}

#[test]
fn a_kick_that_began_before_the_edit_lands_with_its_new_damage() {
    let log = play().unwrap();
    let headlines: Vec<_> = log.iter().filter_map(|entry| entry.lines().next()).collect();
    assert_eq!(
        headlines,
        [
            "1: kick starts",
            "12: kick hits for 70",
            "33: kick starts",
            "35: playing on with the last good roster",
            "38: reloaded",
            "44: kick hits for 90",
        ]
    );
    assert!(log[3].contains("`damge` is no field of a move"), "{}", log[3]);
}
