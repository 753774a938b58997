package scenario

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Size is the size of a generated campaign.
type Size struct {
	Name                       string
	Characters, Entries, Years int
}

// The sizes that the speed targets name.
var (
	Usual = Size{"usual", 12, 2000, 2}
	Large = Size{"large", 500, 100_000, 10}
	Huge  = Size{"ten-times-large", 5000, 1_000_000, 10}
)

// Generate plays parties of six through years of expeditions that end today: wounds with notes, falls, aid, and their cleric's cures.
// Money is in use: everyone pays upkeep, and one expedition in three ends with treasure and a temple's cure.
func Generate(t T, cal *calendar.Calendar, today calendar.Day, size Size, seed uint64) *rules.Campaign {
	const partySize, perExpedition = 6, 5
	c, err := rules.NewCampaign("Bench", cal, today, ruleset.DungeonHours())
	Must(t, err)
	random, start := rand.New(rand.NewPCG(seed, seed)), today-calendar.Day(size.Years*365)
	classes, foes := []string{"Cleric", "Fighter", "Thief", "Magic-User", "Ranger", "Paladin"}, []string{"Ogre's club", "Pit", "Orc arrow", "Dragon's breath"}
	var ch rules.Change
	for i := range size.Characters {
		who := journal.Character{
			ID: journal.CharacterID(i + 1), Name: fmt.Sprint([]string{"Brenna", "Aldric", "Émeric", "Corwin", "Fenn", "Gisla"}[i%partySize], " ", i/partySize+1),
			Class: classes[i%partySize], Party: fmt.Sprint("Company ", i/partySize+1), Player: fmt.Sprint("Player ", i%40), DyingRules: true,
			Level: 1 + random.IntN(9), MaxHP: 20 + random.IntN(50), Con: 3 + random.IntN(16), Joined: start,
		}
		who.StartHP = who.MaxHP
		ch.Put = append(ch.Put, who)
		ch.Add = append(ch.Add, journal.NewEntry(start, who.ID, journal.Gold).WithAmount(200_000), journal.NewEntry(start, who.ID, journal.Upkeep))
		cleric, expeditions := who.ID-journal.CharacterID(i%partySize), (size.Entries/size.Characters+perExpedition-1)/perExpedition
		for n := range expeditions {
			day := start + (today-start-3)*calendar.Day(n+1)/calendar.Day(expeditions) - calendar.Day(i/partySize%5)
			away := journal.NewEntry(day, who.ID, journal.Activity).WithAmount(2)
			blow := journal.NewEntry(day, who.ID, journal.Damage).WithAmount(1 + random.IntN(9))
			away.Activity, blow.Note = journal.Adventuring, fmt.Sprint(foes[random.IntN(len(foes))], ", room ", random.IntN(900))
			left := 10 + random.IntN(who.MaxHP-10)
			ch.Add = append(ch.Add, away, journal.NewEntry(day, who.ID, journal.SetHP).WithAmount(left), blow)
			if random.IntN(12) == 0 && who.ID != cleric {
				ch.Add = append(ch.Add, journal.NewEntry(day, who.ID, journal.Damage).WithAmount(left-blow.Amount.Value+2), journal.NewEntry(day, who.ID, journal.Aid))
				continue
			}
			if n%3 == 0 {
				bought := c.SourcesOn(today).Spells[0].Entry(day+2, who.ID, journal.Temple, 0)
				bought.Cost = c.SourcesOn(today).Spells[0].Price
				ch.Add = append(ch.Add, journal.NewEntry(day+1, who.ID, journal.Gold).WithAmount(random.IntN(2000)), bought)
				continue
			}
			for cure := range calendar.Day(2) {
				ch.Add = append(ch.Add, c.SourcesOn(today).Spells[0].Entry(day+2+cure, who.ID, journal.Spell, cleric))
			}
		}
	}
	ch.Add = ch.Add[:min(len(ch.Add), size.Entries)]
	slices.SortStableFunc(ch.Add, func(a, b journal.Entry) int { return int(a.Day - b.Day) })
	c, err = c.With(c.Complete(ch, func(sides int) int { return 1 + random.IntN(sides) }))
	Must(t, err)
	return c
}
