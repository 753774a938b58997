package replay_test

import (
	"slices"
	"testing"

	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

// story is a short journal, the questions asked of it, and every problem that it has.
type story struct {
	name, script string
	problems     []replay.Fault
}

func tell(t *testing.T, set ruleset.RuleSet, stories []story) {
	t.Helper()
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			c := scenario.Then(t, scenario.Empty(t, set), s.script)
			scenario.Check(t, c, s.script)
			var faults []replay.Fault
			for _, p := range c.Problems() {
				faults = append(faults, p.Fault)
			}
			if !slices.Equal(faults, s.problems) {
				t.Errorf("problems: got %q, want %q", faults, s.problems)
			}
		})
	}
}

func faults(faults ...replay.Fault) []replay.Fault { return faults }

func TestTimeAndCharacters(t *testing.T) {
	tell(t, ruleset.DungeonHours(), []story{
		{"entries apply by date, then in the order recorded", `A 10/20
			2 A damage 5
			1 A cure 15
			1 A damage 3
			? 1 A hp=17
			? 2 A hp=12`, nil},
		{"a day's rest shows on the next date", "A 5/20\n? 1 A hp=5 rest=0\n? 2 A hp=6 rest=1", nil},
		{"joining mid-recovery", `A 1/30 joined=5 rest=3 bed=4
			? 4 A is=absent
			? 5 A is=bedridden up=9 full=30`, nil},
		{"joining at 0 or less is full HP and an hp entry", "A -7/16\n? 1 A is=coma hp=-7 scar=yes\n? 2 A is=bedridden bed=7", nil},
		{"only a pc uses the dying rules, unless they are switched on", `H 4/4 kind=henchman
			N 4/4 kind=npc
			M 4/4 kind=monster
			Pet 4/4 kind=monster dying=yes
			1 H damage 4
			1 N damage 5
			1 M hp 0
			1 Pet damage 4
			? 1 H is=dead hp=0
			? 1 N is=dead hp=-1
			? 1 M is=dead
			? 1 Pet is=unconscious`, nil},
		{"warriors, multi-classed or not, use the second row", `A 1/9 class=Fighter/Magic-User con=18
			B 1/9 class=F/T con=17
			C 1/9 class=Firefighter con=18
			D 1/9 class=ranger con=18 adj=-1
			2 D con 3
			? 1 A adj=4
			? 1 B adj=3
			? 1 C adj=2
			? 2 D adj=-1`, nil},
		{"bloodied is strictly under half, or a quarter from level 9", `A 10/20
			B 9/20 level=8
			C 20/80 level=9
			D 19/80 level=9
			2 B level 9
			? 1 A bloodied=no
			? 1 B bloodied=yes
			? 2 B bloodied=no
			? 1 C bloodied=no
			? 1 D bloodied=yes`, nil},
	})
}

func TestDamage(t *testing.T) {
	tell(t, ruleset.DungeonHours(), []story{
		{"a knockout lasts d6+4 rounds", `A 6/21
			1 A damage 6 roll=3
			1 A rounds 6
			? 1 A is=unconscious hp=0 rounds=1 cap=none
			B 6/21
			1 B damage 6 roll=3
			1 B rounds 6
			1 B rounds
			? 1 B is=up hp=1 cap=10`, nil},
		{"a second fall to 0 is dying, and removes the cap", `A 6/20
			1 A damage 6
			1 A aid
			1 A damage 1
			? 1 A is=dying hp=0 rounds=10 cap=none`, faults(replay.BledOvernight)},
		{"a full rest lifts the cap and allows another knockout", `A 6/20
			1 A damage 6
			3 A damage 2
			? 2 A cap=10
			? 3 A is=unconscious`, nil},
		{"only a knockout spends the knockout", `A 1/20
			1 A damage 2
			1 A heal roll=1
			1 A damage 19
			? 1 A is=unconscious`, nil},
		{"-1 to -3 is dying and -4 is dead", `A 5/20
			B 5/20
			1 A damage 8
			1 B damage 9
			? 1 A is=dying hp=-3
			? 1 B is=dead hp=-4 scar=no bloodied=no
			? 900 B is=dead hp=-4 rest=0 up=never full=never`, faults(replay.BledOvernight)},
		{"a blow to someone down starts the bleeding again, or kills", `A 1/20
			1 A damage 2
			1 A aid
			1 A damage 1
			? 1 A is=dying hp=-2
			B 1/20
			1 B damage 1
			1 B damage 4
			? 1 B is=dead`, faults(replay.BledOvernight)},
		{"the cap is half, rounded down, at least 1, and never lowers HP", `A 1/21
			1 A damage 1
			1 A cure 30
			? 1 A hp=10
			B 1/1
			1 B damage 1
			? 2 B cap=1
			C 1/20
			1 C damage 1
			1 C hp 18
			1 C cure 5
			1 C heal
			? 1 C hp=18 cap=10`, nil},
		{"bed rest goes on after a knockout, and a day in bed is a full rest", `A 1/12 bed=5
			1 A damage 1
			1 A cure 4
			? 1 A is=bedridden hp=1 bed=5
			? 2 A bed=5 cap=6
			? 3 A bed=4 cap=none`, nil},
		{"the dying bleed each round and are dead at -10", `A 1/9
			1 A damage 3
			1 A rounds 50
			? 1 A is=dead hp=-10 scar=yes`, nil},
		{"a coma lasts d6 turns, and leaves 7 days in bed, or what was left if longer", `A 1/9
			1 A damage 3
			1 A aid roll=2
			1 A rounds 19
			? 1 A is=coma hp=-2 rounds=1
			B 1/9 bed=12
			1 B damage 3
			1 B aid roll=2
			1 B rounds 20
			? 1 B is=bedridden hp=1 bed=12`, nil},
		{"a scar check stays due through death and raising, until answered", `A 1/9
			1 A damage 4
			1 A rounds 3
			3 A raise
			5 A scar
			? 1 A scar=yes hp=-6
			? 2 A is=dead scar=yes
			? 4 A scar=yes
			? 5 A scar=no`, faults(replay.BledOvernight)},
		{"one fall brings one scar check", `A 1/9
			1 A damage 4
			1 A rounds 3
			1 A scar
			1 A rounds
			1 A aid
			? 1 A hp=-7 scar=no`, nil},
	})
}

func TestTheEndOfADay(t *testing.T) {
	tell(t, ruleset.DungeonHours(), []story{
		{"dropped to -2 and aided on the 1st", `A 5/40
			1 A damage 7
			1 A aid
			? 2 A is=bedridden hp=1 bed=7 rest=0
			? 8 A is=bedridden bed=1
			? 9 A is=up hp=1 rest=7
			? 1 A up=9 full=30`, nil},
		{"the dying bleed to death as of that day", `A 5/40
			1 A damage 7
			4 A raise
			? 2 A is=dead hp=-10 scar=yes
			? 4 A bed=3`, faults(replay.BledOvernight)},
		{"a wound or an activity restarts the count and keeps the HP", `A 1/60
			11 A damage 1
			15 A activity 1
			? 11 A rest=10 hp=10
			? 12 A rest=0 hp=10
			? 16 A rest=0 hp=13 full=44`, nil},
		{"being healed is not an activity, and casting is", `A 1/60
			B 1/60
			3 A cure 5 by=B
			? 4 A rest=3 hp=9
			? 4 B rest=0 hp=3
			? 3 B plays=yes`, nil},
		{"the bedridden are carried, and the activity runs on", `A 5/30
			1 A activity 14
			2 A hp -2
			? 10 A is=up rest=7 away=yes
			? 15 A hp=1 rest=0
			? 16 A hp=2`, nil},
		{"nothing heals in bed, even on day 28", "A 1/30 rest=26 bed=3\n? 4 A is=up hp=1\n? 5 A hp=30", nil},
	})
}

func TestEntries(t *testing.T) {
	tell(t, ruleset.DungeonHours(), []story{
		{"a cure stops at the maximum", "A 18/20\n1 A cure 8\n? 1 A hp=20", nil},
		{"for the dying a cure is aid and no more", "A 1/20\n1 A damage 3\n1 A cure 8 roll=4\n? 1 A is=coma hp=-2 rounds=40", nil},
		{"a cure wakes the unconscious, then heals", "A 1/20\n1 A damage 1\n1 A cure 4\n? 1 A is=up hp=5", nil},
		{"no cure works in a coma or in bed", `A -2/20
			1 A cure 8
			1 A aid
			2 A cure 8
			? 2 A hp=1`, faults(replay.CureInComa, replay.AlreadyStable, replay.CureInBed)},
		{"heal ends bed rest and wakes anyone", `A 1/70 bed=6
			1 A heal roll=3
			? 1 A is=up hp=67
			B -5/70
			1 B heal roll=2
			? 2 B is=up hp=68 bed=0
			C 0/70
			1 C heal
			? 1 C hp=35
			D -1/3
			1 D heal roll=4
			? 1 D hp=1
			E 69/70
			1 E heal roll=4
			? 1 E hp=69`, nil},
		{"activities overlap, and only casting is not away", `A 1/20
			1 A activity 3 type=travel
			2 A activity 4 type=casting
			? 3 A away=yes plays=no
			? 4 A away=no plays=yes
			? 6 A hp=1
			? 7 A hp=2`, nil},
		{"an open-ended activity lasts until a rest", `A 1/20
			1 A activity
			? 1 A full=never
			B 1/20
			1 B activity
			5 B rest
			? 6 B hp=2
			C 1/20
			5 C activity
			5 C rest
			? 6 C hp=5 rest=0
			? 7 C hp=6`, nil},
		{"an activity inside a scheduled rest counts, and is a problem", `A 1/20
			1 A rest 5
			3 A activity 1
			6 A activity 1
			? 4 A rest=0`, faults(replay.ActivityInRest)},
		{"a rest until full is over on the morning of full HP", `A 17/20
			1 A rest full
			4 A activity 1
			4 A damage 3`, nil},
		{"an activity that starts in bed is a problem", "A 1/20 bed=3\n2 A activity 5\n? 4 A rest=3\n? 7 A hp=1", faults(replay.ActivityInBed)},
		{"hp is always a wound", "A 5/20\n3 A hp 99\n? 3 A hp=20\n? 4 A rest=0", nil},
		{"hp of 1 or more wakes first", `A 1/20
			1 A damage 3
			1 A hp 6
			? 1 A is=bedridden hp=6 bed=7
			B 0/20
			1 B hp 15
			? 1 B is=up hp=15 cap=10`, nil},
		{"hp 0 knocks out once", `A 5/20
			1 A hp 0 roll=2
			1 A hp 0 roll=6
			? 1 A is=unconscious rounds=6
			2 A hp 0 roll=3
			? 2 A is=coma hp=0 rounds=30 cap=none`, nil},
		{"hp -1 to -9 is a coma, and -10 is death", `A -5/20
			B -9/20
			C -12/20
			? 1 A is=coma scar=no
			? 1 B is=coma hp=-9 scar=yes
			? 1 C is=dead hp=-12 scar=no`, nil},
		{"a correction is not a wound", "A 10/50\n11 A correct 19\n? 12 A hp=20 rest=11\n13 A correct 99\n? 13 A hp=50", nil},
		{"bed-rest sets and lifts", "A 1/20\n2 A bed-rest 5\n4 A bed-rest 0\n? 3 A is=bedridden bed=4\n? 4 A is=up", nil},
		{"correct and bed-rest need someone conscious", "A 0/20\n1 A correct 5\n1 A bed-rest 2", faults(replay.NotConscious, replay.NotConscious)},
		{"a new maximum", `A 10/20
			1 A max-hp 26
			2 A max-hp 12
			? 1 A hp=16 max=26
			? 2 A hp=12
			B 0/20
			1 B max-hp 30
			? 1 B hp=0
			? 2 B hp=1 cap=15`, nil},
		{"con counts from its entry on", "A 1/60 class=Fighter con=10\n15 A con 18\n? 15 A hp=15\n? 22 A hp=26", nil},
		{"raising", `A 5/30
			1 A activity
			1 A damage 5
			1 A damage 9
			1 A raise
			? 1 A is=bedridden hp=1 bed=1 cap=none away=no
			3 A damage 1
			? 3 A is=unconscious
			B -20/30
			5 B raise 0
			? 5 B is=up
			? 6 B hp=1 rest=0`, nil},
		{"a caster who is not up casts nothing", `A 1/20
			B 1/20 bed=2
			1 A cure 8 by=B
			3 A cure 8 by=B
			? 1 A hp=1
			? 3 A hp=11`, faults(replay.CasterNotUp)},
		{"a caster who is woken first can cast", `A 1/20
			B 0/20
			C 9/9
			1 B cure 1 by=C
			1 A cure 8 by=B
			? 1 A hp=9`, nil},
		{"a future cure counts at its average, rounded down", `A 1/20
			5 A cure 2d8+1 planned=yes
			5 A cure 1d8 planned=yes
			? 5 A hp=19
			? 1 A full=6 estimate=yes`, nil},
		{"entries that cannot apply are problems", `A 5/20 joined=3
			1 A damage 1
			3 A aid
			3 A rounds
			3 A raise
			4 A damage 30
			5 A cure 5
			5 A level 2
			5 A note
			5 A scar
			? 3 A hp=5`, faults(replay.NotJoined, replay.NotDown, replay.NotDown, replay.NotDead, replay.IsDead, replay.IsDead)},
		{"the forecast runs through future entries with no horizon", `A -20/30
			90000 A raise 7
			? 1 A up=90008 full=90029`, nil},
	})
}
