package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

type journalReader struct {
	named    map[string]*replay.History
	spelled  map[string]journal.CharacterID // names as this file spells them
	known    *knownEntries
	accounts *accountNames
	games    *gameNumbers
	added    []journal.Entry
	// madeSecret holds the journal's own entries whose rows now say that they are secret.
	madeSecret []*journal.Entry
	room       int
	skipped    int
}

func newJournalReader(c *rules.Campaign, layout Layout, rows []Row) *journalReader {
	return &journalReader{
		named: byName(c), spelled: map[string]journal.CharacterID{"": 0}, known: newKnownEntries(c, len(rows)),
		accounts: newAccountNames(c, layout, rows), games: newGameNumbers(c, layout, rows),
		added: make([]journal.Entry, 0, len(rows)), room: journal.MaxEntries - len(c.Journal()),
	}
}

func (jr *journalReader) read(r *record) error {
	e := jr.readEntry(r)
	if r.err != nil {
		return r.err
	}
	// The row is known by `e`, which lacks what Bedrest numbers or rolls.
	completed := []journal.Entry{jr.games.numbered(e)}
	if e.Event == journal.Afflict {
		completed = readAffliction(r, e)
	}
	if err := cmp.Or(r.err, completed[0].Validate()); err != nil {
		return err
	}
	switch old, err := jr.known.admit(&e, r.raw(fieldID), r.row.Number); {
	case err != nil:
		return err
	case old != nil && e.Secret && !old.Secret:
		jr.madeSecret = append(jr.madeSecret, old)
		if old.Event == journal.Afflict {
			for _, next := range r.campaign.EntriesBetween(old.Day, old.Day) {
				if journal.IsSequel(old, next) {
					jr.madeSecret = append(jr.madeSecret, next)
				}
			}
		}
	case old != nil:
		jr.skipped++
	case len(jr.added) >= jr.room:
		return fmt.Errorf("a campaign holds at most %d entries", journal.MaxEntries)
	default:
		completed[0].ID = e.ID
		jr.added = append(jr.added, completed...)
		return jr.games.take(&completed[0])
	}
	return nil
}

func (jr *journalReader) result() (Import, error) {
	secret := 0
	for i := range jr.added {
		if jr.added[i].Secret {
			secret++
		}
	}
	result := Import{Change: rules.Change{Add: jr.added}, Summary: summary("entry", len(jr.added), secret, len(jr.madeSecret))}
	replaced := map[*journal.Entry]bool{} // a row with its id and a row without may both name one entry
	for _, old := range jr.madeSecret {
		if !replaced[old] {
			replaced[old] = true
			edited := *old
			edited.Secret = true
			result.Change.Replace(old, edited)
		}
	}
	if jr.skipped > 0 {
		result.Warnings = []string{"Already in the journal, and left out: " + prose.Count(jr.skipped, "row") + "."}
	}
	if edited := jr.known.edited; len(edited) > 0 {
		result.Warnings = append(result.Warnings, "The campaign's own entry was kept where a row with its id differs: row "+prose.List(edited, 8)+".")
	}
	return result, nil
}

func (jr *journalReader) readEntry(r *record) journal.Entry {
	e := journal.Entry{
		Who:  jr.character(r, fieldCharacter, r.name(fieldCharacter)),
		Note: r.text(fieldNote), Label: r.name(fieldLabel), Secret: r.secret(), Cost: r.sum(fieldCost).Value,
		Account: jr.accounts.read(r), Game: r.optional(fieldGame).Value, Gain: r.optional(fieldGain),
	}
	earliest := r.dates.start
	if h := r.campaign.History(e.Who); h != nil {
		earliest = h.Joined
	}
	e.Day = r.date(fieldDate, earliest)
	if r.value(fieldEvent) == "" {
		r.fail(fieldEvent, errors.New("an entry needs an event, such as damage or cure"))
	}
	r.choice(fieldEvent, &e.Event)
	if caster := r.name(fieldBy); r.value(fieldBy) != "" || jr.named[journal.NameKey(caster)] != nil {
		e.By = jr.character(r, fieldBy, caster)
	}
	if e.Event.Has(journal.ActivityField) {
		r.choice(fieldActivity, &e.Activity)
	}
	r.choice(fieldStarts, &e.Starts)
	if e.Event.Spec().Group == journal.AfflictionsGroup {
		r.fail(fieldEffects, e.Effects.UnmarshalText([]byte(r.value(fieldEffects))))
	}
	if e.Event == journal.Afflict { // figures that are not dice tell one row from another
		e.Onset, _ = parseWhole(r.value(fieldOnset))
		e.Fatal, _ = parseWhole(r.value(fieldFatal))
	}
	if e.Event == journal.Care {
		e = e.WithTerms(jr.readTerms(r))
	}
	if e.Event == journal.Game {
		e.RealDate = r.realDate(fieldRealDate)
	}
	if roll := r.optional(fieldRoll); roll.Set && e.Event.Die() > 0 {
		e.Roll = roll.Value
		if e.Roll == 0 {
			r.fail(fieldRoll, errors.New("no die rolls 0; leave it blank for Bedrest to roll"))
		}
	}
	readAmount(r, &e)
	if e.Event.Has(journal.CasterFields) {
		r.choice(fieldSource, &e.Source)
	}
	if e.Event.IsHealing() {
		e.Planned = r.flag(fieldPlanned, e.Event.Has(journal.DiceField) && !e.Amount.Set && r.campaign.IsPlan(&e))
	}
	return e
}

func (jr *journalReader) character(r *record, field Field, name string) journal.CharacterID {
	id, known := jr.spelled[name]
	if !known {
		h := jr.named[journal.NameKey(name)]
		if h == nil {
			r.fail(field, fmt.Errorf("nobody in the campaign is named %.60q; import the roster first", name))
			return 0
		}
		id, jr.spelled[name] = h.ID, h.ID
	}
	return id
}

func readAmount(r *record, e *journal.Entry) {
	text, diceField := r.value(fieldAmount), fieldDice
	switch {
	case e.Event == journal.Heal && text != "":
		r.fail(fieldAmount, errors.New("heal is the spell, which takes no amount; for so many HP, write cure"))
	case e.Event.Has(journal.GoalField) && slices.Contains([]string{"up", "full"}, string(keyword(text))):
		r.fail(fieldAmount, e.Goal.UnmarshalText(keyword(text)))
	case e.Event.Has(journal.DiceField) && strings.ContainsAny(text, "dD"):
		diceField = fieldAmount
	case e.Event == journal.Afflict && strings.ContainsAny(text, "dDx×") && !wholePattern.MatchString(text): // dice, which readAffliction rolls
	case e.Event.Spec().Group == journal.MoneyGroup:
		e.Amount = r.sum(fieldAmount)
	default:
		e.Amount = r.optional(fieldAmount)
	}
	if text := r.value(diceField); e.Event.Has(journal.DiceField) && text != "" {
		if amount := r.amount(diceField, text); amount.Count > 0 {
			e.Dice = amount
		}
	}
}

// readAffliction rolls the figures that are dice. With no effects, the campaign's list gives them, and any figure that is blank.
func readAffliction(r *record, e journal.Entry) []journal.Entry {
	a := ruleset.Affliction{Name: e.Label, Effects: e.Effects}
	if listed, found := ruleset.FindAffliction(r.campaign.Rules.On(e.Day).Afflictions, e.Label); found && e.Effects.Kind == journal.NoAffliction {
		a = listed
	}
	read := func(field Field, least int, into *dice.Scaled) {
		text := r.value(field)
		if text == "" {
			return
		}
		if days, err := parseWhole(text); err == nil {
			r.fail(field, values.InRange("the days", days, least, journal.MaxDays))
			*into = dice.Scaled{Dice: dice.Dice{Bonus: days}, Times: 1}
		} else {
			r.fail(field, into.UnmarshalText([]byte(text)))
		}
	}
	read(fieldOnset, 0, &a.Onset)
	read(fieldAmount, 1, &a.Lasts)
	read(fieldFatal, 1, &a.Fatal)
	return edit.Afflict(e, a, dice.RandomTotal)
}
