framedata::squad::unit! {
    UNKNOWN_TELEPORTER { teleporting: zies }
    QUOTED_TELEPORTER { teleporting: "zeis" }
    BACK_IN_TIME { teleporting: -1 }
}

fn main() {}
