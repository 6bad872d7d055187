//! Two `ggrs` peers play each other over a bad link. Run it with `cargo run --example rollback --features serde`.

mod game;
mod link;

use std::error::Error;
use std::thread;
use std::time::Duration;

use framedata::Fighter;
use framedata::play::Controls;
use ggrs::{Config, GgrsRequest, P2PSession, PlayerType, PredictRepeatLast, SessionBuilder, SessionState};

use self::game::{BOXER, Cast, FRAMES, State, hands};
use self::link::{End, Quality};

const BAD_LINK: Quality = Quality { delay: 3..=6, lost_percent: 15 };

struct Netplay;

/// Peers send what the hands hold. The pads are state, so a rollback reads the commands again.
impl Config for Netplay {
    type Input = Controls;
    type InputPredictor = PredictRepeatLast;
    type State = State;
    type Address = ();
}

struct Peer {
    side: usize,
    cast: Cast,
    hands: Vec<Controls>,
    session: P2PSession<Netplay>,
    state: State,
    rollbacks: usize,
    /// Whether `state` is the last, with no guessed input in it.
    is_done: bool,
}

impl Peer {
    fn new(side: usize, cast: Cast, socket: End<ggrs::Message>) -> Result<Self, ggrs::GgrsError> {
        let session = SessionBuilder::new()
            .add_player(PlayerType::Local, side)?
            .add_player(PlayerType::Remote(()), 1 - side)?
            // The link is never cut, however long this process is kept waiting.
            .with_disconnect_timeout(Duration::from_secs(3600))
            .start_p2p_session(socket)?;
        Ok(Self { side, cast, hands: hands(side), session, state: State::new(cast), rollbacks: 0, is_done: false })
    }

    /// What a game does once a frame.
    fn tick(&mut self) -> Result<(), ggrs::GgrsError> {
        if self.session.current_state() != SessionState::Running {
            self.session.poll_remote_clients();
            return Ok(());
        }
        let held = self.hands.get(self.session.current_frame() as usize).copied().unwrap_or_default();
        self.session.add_local_input(self.side, held)?;
        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, Some(self.state), None),
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.state = cell.load().expect("ggrs loads only what it has saved");
                    self.rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => self.state.step(self.cast, [inputs[0].0, inputs[1].0]),
            }
        }
        self.is_done = self.state.frame == FRAMES && self.session.confirmed_frame() >= FRAMES as i32;
        Ok(())
    }
}

/// Each peer sends the checksums of its own build's fighters until it has the other's.
fn shake_hands(casts: [Cast; 2]) -> Result<(), &'static str> {
    let (mut ends, mut heard) = (End::pair(BAD_LINK), [None; 2]);
    let checksums = casts.map(|cast| cast.map(Fighter::checksum));
    while heard.contains(&None) {
        for (side, end) in ends.iter_mut().enumerate() {
            end.send(checksums[side]);
            heard[side] = heard[side].or(end.receive().pop());
        }
    }
    if heard == checksums.map(Some) { Ok(()) } else { Err("the peers' fighters differ: one of them must update") }
}

/// Takes the cast as each peer has it.
fn play(casts: [Cast; 2]) -> Result<[Peer; 2], Box<dyn Error>> {
    shake_hands(casts)?;
    let [left, right] = End::pair(BAD_LINK);
    let mut peers = [Peer::new(0, casts[0], left)?, Peer::new(1, casts[1], right)?];
    while !peers.iter().all(|peer| peer.is_done) {
        peers.iter_mut().try_for_each(Peer::tick)?;
        // Far faster than a game would, but ggrs sends a lost packet again only after some real time.
        thread::sleep(Duration::from_micros(200));
    }
    Ok(peers)
}

fn main() -> Result<(), Box<dyn Error>> {
    let peers = play([[BOXER; 2]; 2])?;
    for Peer { side, state, rollbacks, .. } in &peers {
        let [left, right] = [0, 1].map(|side| state.game.player(side).damage_taken());
        println!("peer {side}: {FRAMES} frames and {rollbacks} rollbacks; the players took {left} and {right} damage");
    }
    if peers[0].state != peers[1].state {
        return Err("the peers are out of sync".into());
    }
    println!("Both are in the same state.");
    Ok(())
}

#[test]
fn both_peers_end_where_the_same_hands_would_without_a_network() {
    let (cast, [left, right]) = ([BOXER; 2], [0, 1].map(hands));
    let (mut offline, mut seen) = (State::new(cast), std::collections::HashSet::new());
    for held in left.into_iter().zip(right) {
        offline.step(cast, held.into());
        seen.extend(
            [0, 1].map(|side| offline.game.player(side).current().map(|(id, _)| (side, id))).into_iter().flatten(),
        );
    }
    assert_eq!(seen.len(), 2 * BOXER.move_count(), "each side plays every move");

    for peer in play([cast; 2]).unwrap() {
        assert_eq!(peer.state, offline);
        assert!(peer.rollbacks > 50, "{}", peer.rollbacks);
    }
}

#[test]
fn a_peer_whose_fighter_has_another_input_is_refused() {
    assert!(play([[BOXER; 2], [BOXER, game::PATCHED]]).is_err());
}
