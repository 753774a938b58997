// Package scenario builds campaigns for tests and benchmarks: from a few lines of text, or at random.
package scenario

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// T is the part of a test that this package needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must fails the test on an error.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Empty returns a campaign on day 1 of a calendar in which day number n is written "Day n".
func Empty(t T, set ruleset.RuleSet) *rules.Campaign {
	t.Helper()
	cal, err := calendar.New(calendar.Spec{Months: []calendar.Month{{Name: "Day", Days: 28}}, Counted: true, YearZero: true, Origin: 1})
	Must(t, err)
	c, err := rules.NewCampaign("Test", cal, 1, set)
	Must(t, err)
	return c
}

// New reads a script under the default rules. A line is a character, or an entry that starts with its day:
//
//	Aldric 5/30 class=Fighter con=17
//	1 Aldric damage 7 roll=3
//
// Rolls default to 1. Lines that start with "?" are skipped.
func New(t T, script string) *rules.Campaign {
	t.Helper()
	return Then(t, Empty(t, ruleset.DungeonHours()), script)
}

// Then plays a script on a campaign.
func Then(t T, c *rules.Campaign, script string) *rules.Campaign {
	t.Helper()
	for line := range strings.Lines(script) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == "?":
		case words[0][0] == '-' || words[0][0] >= '0' && words[0][0] <= '9':
			c = With(t, c, rules.Record(line, entry(t, c, words)))
		default:
			c = With(t, c, edit.AddCharacter(c, character(t, words)))
		}
	}
	return c
}

// With makes a change, with every missing die rolling 1.
func With(t T, c *rules.Campaign, ch rules.Change) *rules.Campaign {
	t.Helper()
	after, err := c.With(c.Complete(ch, func(int) int { return 1 }))
	Must(t, err)
	return after
}

// Options splits words into plain ones and key=value pairs, in which _ stands for a space.
func Options(words []string) (plain []string, options map[string]string) {
	options = map[string]string{}
	for _, word := range words {
		if key, value, ok := strings.Cut(word, "="); ok {
			options[key] = strings.ReplaceAll(value, "_", " ")
		} else {
			plain = append(plain, word)
		}
	}
	return plain, options
}

func number(t T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(cmp.Or(text, "0"))
	Must(t, err)
	return n
}

func character(t T, words []string) journal.Character {
	t.Helper()
	plain, o := Options(words)
	hp, maxHP, _ := strings.Cut(plain[1], "/")
	who := journal.Character{
		Name: plain[0], StartHP: number(t, hp), MaxHP: number(t, maxHP), Class: o["class"], Party: o["party"], Player: o["player"],
		Level: number(t, cmp.Or(o["level"], "1")), Con: number(t, o["con"]), Wis: number(t, o["wis"]), Notes: o["notes"],
		Joined: calendar.Day(number(t, cmp.Or(o["joined"], "1"))), RestDays: number(t, o["rest"]), BedRest: number(t, o["bed"]),
		Secret: o["secret"] == "yes",
	}
	who.Place = o["place"]
	if strings.ContainsAny(who.Class, "0123456789") {
		classes, err := journal.ParseClasses(who.Class, nil)
		Must(t, err)
		who.SetClasses(classes)
	}
	Must(t, who.Kind.UnmarshalText([]byte(cmp.Or(o["kind"], "pc"))))
	Must(t, who.ConAdjustment.UnmarshalText([]byte(o["adj"])))
	who.DyingRules = who.Kind.UsesDyingRules() || o["dying"] == "yes"
	return who
}

func entry(t T, c *rules.Campaign, words []string) journal.Entry {
	t.Helper()
	plain, o := Options(words)
	id := func(name string) journal.CharacterID {
		if h := c.Named(name); h != nil {
			return h.ID
		}
		return 0
	}
	e := journal.Entry{
		Moment: journal.Moment{Day: calendar.Day(number(t, plain[0]))}, Who: id(plain[1]), By: id(o["by"]),
		Roll: number(t, o["roll"]), Note: o["note"], Label: o["label"], Secret: o["secret"] == "yes", Planned: o["planned"] == "yes",
	}
	Must(t, e.Event.UnmarshalText([]byte(plain[2])))
	Must(t, e.Activity.UnmarshalText([]byte(cmp.Or(o["type"], "other"))))
	Must(t, e.Source.UnmarshalText([]byte(o["source"])))
	Must(t, e.Starts.UnmarshalText([]byte(o["starts"])))
	Must(t, e.Gain.UnmarshalText([]byte(o["gain"])))
	Must(t, e.Effects.UnmarshalText([]byte(o["effects"])))
	e.Onset, e.Fatal = number(t, o["onset"]), number(t, o["fatal"])
	e.Cost, e.Game, e.Account.Who = number(t, o["cost"]), number(t, o["game"]), id(o["account"])
	if e.Account.Who == 0 {
		e.Account.Party = o["account"]
	}
	e = e.WithTerms(orderTerms(t, o, id))
	switch amount := strings.Join(plain[3:], ""); {
	case e.Goal.UnmarshalText([]byte(amount)) == nil:
	case strings.Contains(amount, "d"):
		healing, err := dice.Parse(amount)
		Must(t, err)
		e = e.WithDice(healing)
	default:
		e = e.WithAmount(number(t, amount))
	}
	return e
}

// On returns a campaign with another today.
func On(t T, c *rules.Campaign, today calendar.Day) *rules.Campaign {
	t.Helper()
	return With(t, c, rules.Change{Today: &today})
}

// Example returns a valid entry of an event for the first character on day 1, made from the event's row alone.
func Example(event journal.Event) journal.Entry {
	e := journal.NewEntry(1, 1, event)
	if event.HasAmount() {
		e = e.WithAmount(event.Spec().Amount.Most)
	}
	if (&journal.Entry{Who: 1, Event: event, Amount: e.Amount}).Validate() != nil { // it needs a label
		e.Label = "Label"
	}
	if event.Has(journal.CourseFields) {
		e.Onset, e.Fatal, e.Effects = 2, 3, journal.Effects{Kind: journal.Curse, Unfit: true, CapLoss: 50}
	}
	if event == journal.Game {
		e.Who, e.Game = 0, 1
	}
	return e
}

// Purse writes what an account holds on a day: "900 map[potion of healing:2]".
func Purse(c *rules.Campaign, account journal.Account, day calendar.Day) string {
	book, potions := c.LedgerThrough(day).Book(account), map[string]int{}
	for _, stock := range book.Stocks(day) {
		potions[stock.Name] = stock.Count
	}
	return fmt.Sprint(book.Gold(day), " ", potions)
}

// GiveToday gives today's cures, with every roll typed as one total.
func GiveToday(c *rules.Campaign, total int) (*edit.Passage, error) {
	for rolls := (edit.Rolls{Typed: map[edit.RollKey]int{}}); ; {
		p, err := edit.GiveToday(c, rolls)
		typed := len(rolls.Typed)
		for _, given := range p.Given {
			rolls.Typed[given.Key] = total
		}
		if err != nil || len(rolls.Typed) == typed {
			return p, err
		}
	}
}

// Advance passes some days, with the dice of a seed.
func Advance(t T, c *rules.Campaign, days calendar.Day, seed uint64) *rules.Campaign {
	t.Helper()
	p, err := edit.PassTime(c, rules.Change{Today: new(c.Today + days)}, edit.Rolls{Seed: seed})
	Must(t, err)
	return With(t, c, p.Change)
}

func orderTerms(t T, o map[string]string, id func(string) journal.CharacterID) journal.Terms {
	t.Helper()
	terms := journal.Terms{Potions: number(t, o["potions"]), Gold: number(t, o["gold"]), Within: number(t, o["within"]), Ranked: o["ranked"] == "yes"}
	Must(t, terms.Target.UnmarshalText([]byte(cmp.Or(o["goal"], "full"))))
	for _, name := range strings.FieldsFunc(o["for"], func(r rune) bool { return r == ',' }) {
		terms.Patients = append(terms.Patients, id(name))
	}
	return terms
}
