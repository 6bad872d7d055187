// A slip in one field gives no error about what then seems to be missing.
framedata::squad::unit! {
    SLIPS { movng: 1, attacks: [{ delay: 1, hit: [3], target: every }] }
}

fn main() {}
