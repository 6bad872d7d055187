//! What `replay --all` plays: one scene of each kind that the other commands claim.

use framedata_core::known::{KnownPart, Role};
use framedata_core::{PunishSearch, RouteLimits, RouteSearch, Situation, Untyped};

use super::super::options::corner_too;
use super::super::{Act, Move};
use super::LAPS;
use super::scene::Scene;

pub fn every_scene<'a>(known: &'a [KnownPart<'a>; 2], situation: Situation) -> Vec<Scene<'a>> {
    let (cast @ [attacker, defender], whole) =
        (known.each_ref().map(KnownPart::fighter), known.each_ref().map(|it| it.whole));
    let combos = whole[0].combos().filter(|combo| combo.unknown_as(Role::Played, Some(whole[1])).is_none());
    let mut scenes: Vec<_> = combos.flat_map(|combo| Scene::combo(whole, situation, combo).if_playable()).collect();

    let mut punishes = PunishSearch::new(defender, RouteLimits::default());
    for it in attacker.moves().filter(|&it| known[0].unknown(it).is_none()) {
        let situation = Situation { states: situation.states | it.needs(), ..situation };
        scenes.extend(Scene::route(cast, situation, &[Act::Move(it)]));
        match fastest_punish(&mut punishes, it, situation) {
            Some(acts) => scenes.extend(Scene::punish(cast, situation, it, &acts)),
            None => {
                scenes.extend(Scene::block(cast, situation, it));
                let in_corner =
                    |corner| Scene::punish(cast, corner, it, &fastest_punish(&mut punishes, it, corner)?).ok();
                scenes.extend(corner_too(attacker, situation).and_then(in_corner));
            }
        }
        scenes.extend(it.cancels().flat_map(|next| Scene::string(cast, situation, (it, None, next), None)));
    }

    let search = |situation| RouteSearch::new(attacker, situation, RouteLimits::default());
    for place in [situation].into_iter().chain(corner_too(attacker, situation)) {
        scenes.extend(search(place).best(attacker.moves(), 1).iter().map(|route| Scene::found(cast, None, route)));
    }
    scenes.extend(search(situation).infinites().iter().map(|infinite| Scene::infinite(cast, infinite, LAPS)));
    scenes
}

/// With the steps that it needs first.
fn fastest_punish<'a>(
    search: &mut PunishSearch<'a, Untyped>,
    blocked: Move,
    situation: Situation,
) -> Option<Vec<Act<'a>>> {
    let aim = Some(blocked.against(situation)).filter(|aim| aim.exposure().is_some())?;
    let punish = search.punishes(aim).into_iter().next()?;
    Some(punish.after.iter().map(|step| step.act).chain([Act::Move(punish.with)]).collect())
}
