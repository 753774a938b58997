package scenario

import (
	"flag"
	"slices"
	"strconv"

	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Property tests are seeded, so that they pass or fail the same way every time. -rapid.seed picks another seed.
func init() {
	_ = flag.Set("rapid.seed", "20")
	_ = flag.Set("rapid.checks", "300")
	_ = flag.Set("rapid.nofailfile", "true")
}

// LastDay is the last day on which Random puts an entry.
const LastDay = 40

func between(t *rapid.T, label string, least, most int) int {
	return rapid.IntRange(least, most).Draw(t, label)
}

func either(t *rapid.T, label string) bool { return rapid.Bool().Draw(t, label) }

// RuleSet draws a valid rule set, which is often the default or another preset.
func RuleSet(t *rapid.T) ruleset.RuleSet {
	r := ruleset.DungeonHours()
	kind := between(t, "rules", 0, 4)
	if kind%2 == 1 {
		r = ruleset.Presets()[between(t, "preset", 1, len(ruleset.Presets())-1)].Rules
	}
	if kind < 2 {
		return r
	}
	r.Rest, r.RestoreDay = drawRate(t, "rest", 0), between(t, "restore day", 0, 30)
	r.LightDay, r.OtherDay = drawRate(t, "light day", 4), drawRate(t, "other day", 4)
	r.BonusWeek = between(t, "bonus week", 0, 3)
	r.BonusPaid = ruleset.ConSchedule(between(t, "bonus paid", 0, 3))
	r.PenaltyWeek = between(t, "penalty week", 0, 3)
	r.PenaltyPaid = ruleset.ConSchedule(between(t, "penalty paid", 0, 3))
	r.ActivityRestarts, r.BlowKillsDown = either(t, "restarts"), either(t, "kills down")
	r.MagicCapPercent, r.FullRestDays = 25*between(t, "cap", 1, 4), between(t, "full rest", 0, 5)
	r.DyingDieAt = between(t, "die at", -12, 0)
	r.BlowKillsAt = between(t, "blow kills", r.DyingDieAt, 0)
	r.ScarChecks, r.ScarCheckAt = either(t, "scars"), between(t, "scar", r.DyingDieAt, 0)
	r.Knockout, r.ComaRounds = r.BlowKillsAt < 0 && either(t, "knockout"), 10*between(t, "coma", 0, 1)
	r.BedRestDays, r.BedRestCounts = between(t, "bed rest", 0, 10), either(t, "bed counts")
	r.HealsInBed, r.HealEndsBedRest, r.HealRestoresAll = either(t, "heals in bed"), either(t, "heal ends bed"), either(t, "heal is whole")
	r.QuarterLevel = between(t, "quarter", 0, 12)
	r.RaisedByLevel, r.RaisedBedDays, r.BedPerDayDead = either(t, "raised by level"), between(t, "raised bed", 0, 5), between(t, "bed a day dead", 0, 2)
	return r
}

// drawRate is 0 so many times, for each time that it is each other rate.
func drawRate(t *rapid.T, label string, zeroes int) dice.Rate {
	d3 := dice.Dice{Count: 1, Sides: 3}
	rates := []dice.Rate{dice.Fixed(1), dice.Fixed(2), dice.Fixed(3), {}, {Dice: d3}, {PerLevel: 1}, {Dice: dice.Dice{Count: 1, Sides: 4}, PerLevel: 1}}
	return rapid.SampledFrom(append(make([]dice.Rate, zeroes), rates...)).Draw(t, label)
}

// Random draws a small campaign with every kind of entry, under rules that may change part-way.
func Random(t *rapid.T) *rules.Campaign {
	c := Empty(t, RuleSet(t))
	if either(t, "rules change") {
		c = With(t, c, rules.Change{Rules: append(ruleset.NewRulebook(c.Rules[0].Rules), ruleset.Edition{From: calendar.Day(between(t, "from", 2, LastDay)), Rules: RuleSet(t)})})
	}
	for range between(t, "characters", 1, 4) {
		c = With(t, c, edit.AddCharacter(c, Character(t, c)))
	}
	var ch rules.Change
	for range between(t, "entries", 0, 30) {
		ch.Add = append(ch.Add, Entry(t, c))
	}
	ch.Today = new(calendar.Day(between(t, "today", 1, LastDay)))
	return With(t, c, ch)
}

// Character draws someone new to a campaign.
func Character(t *rapid.T, c *rules.Campaign) journal.Character {
	who := journal.Character{
		Name: "C" + strconv.Itoa(int(c.NextCharacterID())), Kind: journal.Kind(between(t, "kind", 0, 3)), DyingRules: between(t, "dying rules", 0, 5) < 5,
		Class: rapid.SampledFrom([]string{"Fighter", "Cleric", "Thief", "Fighter/Cleric"}).Draw(t, "class"),
		Party: rapid.SampledFrom(parties).Draw(t, "party"), Level: between(t, "level", 1, 12),
		MaxHP: between(t, "max", 1, 40), Con: between(t, "con", 0, 20), Joined: calendar.Day(between(t, "joined", 1, 5)),
		RestDays: between(t, "rested", 0, 30), BedRest: max(0, between(t, "bed", -10, 7)),
	}
	who.StartHP = between(t, "hp", 1, who.MaxHP)
	if between(t, "typed adjustment", 0, 5) == 5 {
		who.ConAdjustment = values.Some(between(t, "adjustment", -8, 8))
	}
	return who
}

// Entry draws an entry for someone in a campaign.
func Entry(t *rapid.T, c *rules.Campaign) journal.Entry {
	someone := func() journal.CharacterID { return c.Roster[between(t, "who", 0, len(c.Roster)-1)].ID }
	events := append([]journal.Event{journal.Damage, journal.Damage, journal.Cure, journal.Aid, journal.SetHP, journal.Cure, journal.Afflict, journal.Care, journal.Care}, journal.Events()...)
	e := journal.NewEntry(calendar.Day(between(t, "day", 0, LastDay)), someone(), rapid.SampledFrom(events).Draw(t, "event"))
	if e.Event.Die() > 0 {
		e.Roll = between(t, "roll", 1, e.Event.Die())
	}
	if e.Event.HasAmount() {
		e = e.WithAmount(between(t, "amount", 1, 14))
	}
	switch blank := between(t, "blank", 0, 3) == 3; {
	case e.Event == journal.SetHP:
		e = e.WithAmount(between(t, "figure", -11, 10))
	case e.Event == journal.Rest && blank:
		e.Amount, e.Goal = values.Optional{}, journal.Goal(between(t, "goal", 0, 2))
	case e.Event == journal.Cure && blank:
		e.Amount, e.Dice, e.Planned = values.Optional{}, dice.Dice{Count: 1, Sides: 8}, true
	case blank && (e.Event == journal.Activity || e.Event == journal.Raise || e.Event == journal.Rounds || e.Event == journal.Care):
		e.Amount = values.Optional{}
	}
	if e.Event.Has(journal.ActivityField) {
		drawActivity(t, &e)
	}
	if e.Event.Has(journal.CasterFields) && either(t, "cast") {
		e.By = someone()
	}
	if e.Event == journal.Afflict {
		drawAffliction(t, &e)
	}
	if e.Event == journal.Care && either(t, "has terms") {
		e = e.WithTerms(drawTerms(t, someone))
	}
	drawLabel(t, &e)
	drawMoney(t, &e, someone)
	return e
}

var parties = []string{"", "Grey", "Blue"}

func drawActivity(t *rapid.T, e *journal.Entry) {
	e.Activity = rapid.SampledFrom(journal.ActivityKinds()).Draw(t, "activity")
	e.Starts = journal.Goal(max(0, between(t, "starts", -2, 2)))
	if e.Activity == journal.Training && either(t, "gains") {
		e.Gain = values.Some(between(t, "gain", 0, 6))
	}
}

func drawTerms(t *rapid.T, someone func() journal.CharacterID) journal.Terms {
	terms := journal.Terms{Within: between(t, "within", 0, 9), Potions: between(t, "potions", 0, 2), Gold: 300 * between(t, "gold", 0, 4)}
	terms.Target.Kind = journal.TargetKind(max(0, between(t, "target", -2, 2)))
	if either(t, "names patients") {
		terms.Patients, terms.Ranked = slices.Compact([]journal.CharacterID{someone(), someone()}), either(t, "ranked")
		remedy := rapid.SampledFrom([]string{"cure light wounds", "heal", "raise dead", "restoration"}).Draw(t, "remedy")
		terms.Earmarks = []journal.Earmark{{Who: terms.Patients[0], Source: journal.Temple, Remedy: remedy, Count: 2}}
	}
	return terms
}

func drawAffliction(t *rapid.T, e *journal.Entry) {
	sometimes := func(label string, most int) int { return max(0, between(t, label, -most, most)) }
	e.Label, e.Onset, e.Fatal = "rot", sometimes("onset", 5), sometimes("fatal", 20)
	e.Effects = journal.Effects{
		Kind: journal.AfflictionKind(between(t, "affliction", 1, 4)), Bed: either(t, "bed"), Unfit: either(t, "unfit"), NoCures: either(t, "no cures"),
		CapLoss: uint8(sometimes("cap", 100)), HealingLoss: uint8(sometimes("healing", 100)),
	}
	if between(t, "chronic", 0, 3) == 3 {
		e.Amount = values.Optional{}
	}
}

func drawLabel(t *rapid.T, e *journal.Entry) {
	switch {
	case e.Event == journal.SetClass:
		e.Label = rapid.SampledFrom([]string{"Druid", "Fighter 3/Cleric 2"}).Draw(t, "classes")
	case e.Event == journal.JoinParty:
		e.Label = rapid.SampledFrom(parties).Draw(t, "party")
	case e.Event == journal.SetPlace, e.Activity.IsJourney():
		e.Label = rapid.SampledFrom([]string{"", "Fenwick"}).Draw(t, "place")
	case e.Event == journal.Potions:
		e.Label = "potion of healing"
	case e.Event == journal.Cure && e.By == 0 && either(t, "potion"):
		e.Source, e.Label = journal.Potion, "potion of healing"
	case e.Event == journal.Game:
		e.Event, e.Amount = journal.Note, values.Optional{} // a game's number must be its own
	}
}

func drawMoney(t *rapid.T, e *journal.Entry, someone func() journal.CharacterID) {
	e.Cost = max(0, between(t, "cost", -20, 9))
	if e.Event == journal.Gold || e.Event == journal.Potions {
		e.Amount.Value = between(t, "change", -10, 30)
	}
	if e.MovesMoney() && either(t, "names its account") {
		e.Account = rapid.SampledFrom([]journal.Account{{Party: "Grey"}, {Who: someone()}}).Draw(t, "account")
	}
}

// Change draws any change that a DM could make to a campaign with someone in it.
func Change(t *rapid.T, c *rules.Campaign) rules.Change {
	ch := rules.Change{Name: "Change"}
	switch kind := between(t, "change", 0, 6); {
	case kind == 0 && len(c.Journal()) > 0:
		ch.Remove = []journal.Moment{rapid.SampledFrom(c.Journal()).Draw(t, "removed").Moment}
	case kind == 1 && len(c.Journal()) > 0:
		old := rapid.SampledFrom(c.Journal()).Draw(t, "moved")
		ch.Replace(old, old.WithDay(calendar.Day(between(t, "to", 0, LastDay))))
	case kind == 2:
		ch = edit.AddCharacter(c, Character(t, c))
	case kind == 3 && len(c.Roster) > 1:
		ch = edit.DeleteCharacters(c, "Delete", []*replay.History{c.Roster[between(t, "deleted", 0, len(c.Roster)-1)]})
	case kind == 4:
		ch.Today, ch.Rules = new(c.Today+7), ruleset.NewRulebook(RuleSet(t))
	default:
		ch.Add = []journal.Entry{Entry(t, c)}
	}
	return ch
}
