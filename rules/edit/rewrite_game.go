package edit

import (
	"cmp"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// gameRewrite is a reopened game on its way to being written again.
type gameRewrite struct {
	campaign   *rules.Campaign
	game       *rules.PlayedGame
	was, sheet *Expedition
	// onSheet holds the entries that the sheet stands for.
	onSheet map[*journal.Entry]bool
	// change adds its entries at the places that they should have, which may be taken.
	change rules.Change
}

// replaceGame writes again the rows that the DM changed. Every other entry stays as it is, and in its order.
func replaceGame(c *rules.Campaign, x *Expedition) (rules.Change, error) {
	game := c.PlayedGame(x.Replaces)
	if game == nil {
		return rules.Change{}, ErrGameGone
	}
	was, onSheet := readGame(c, game)
	r := gameRewrite{c, game, &was, x, onSheet, rules.Change{Name: fmt.Sprint("Edit game ", x.Number)}}
	r.rewriteHeading()
	for _, e := range game.Entries {
		r.keepOrRemove(e)
	}
	before, err := c.With(r.withoutWhatFollows())
	if err != nil {
		return rules.Change{}, err
	}
	for _, m := range x.Members {
		if r.untouched(m.Who) {
			continue
		}
		row, err := homecoming(before, x, m)
		if err != nil {
			return rules.Change{}, err
		}
		r.addRow(m.Who, row)
		r.clearTheWay(before.History(m.Who))
	}
	if !r.untouched(0) {
		r.addRow(0, x.treasure())
	}
	ch := makeRoom(c, r.change)
	ch.Add = append(ch.Add, x.caught()...)
	return keepCharging(c, ch), nil
}

func (r *gameRewrite) rewriteHeading() {
	old, heading := r.game.Entry, r.sheet.heading()
	heading.Seq, heading.ID, heading.Game = old.Seq, old.ID, r.sheet.Number
	heading.Secret, heading.Cost, heading.Account = old.Secret, old.Cost, old.Account
	r.change.Replace(old, heading)
}

// untouched reports whether a character's row is as it was recorded. The treasure is nobody's row.
func (r *gameRewrite) untouched(who journal.CharacterID) bool {
	was, x := r.was, r.sheet
	if who == 0 {
		return was.Last == x.Last && was.Account == x.Account && was.Gold == x.Gold && slices.Equal(was.Potions, x.Potions)
	}
	sameTrip := was.First == x.First && was.Last == x.Last && was.Place == x.Place && was.Destination == x.Destination
	return sameTrip && slices.ContainsFunc(x.Members, func(m Homecoming) bool { return m.Who == who && slices.Contains(was.Members, m) })
}

func (r *gameRewrite) keepOrRemove(e *journal.Entry) {
	kept, x := *e, r.sheet
	kept.Game = x.Number
	stillWent := e.Who == 0 || slices.ContainsFunc(x.Members, func(m Homecoming) bool { return m.Who == e.Who })
	if !r.untouched(e.Who) && (r.onSheet[e] || !stillWent) {
		r.change.Remove = append(r.change.Remove, e.Moment)
		return
	}
	if r.was.First != x.First || r.was.Last != x.Last {
		kept.Day = max(x.First, min(x.Last, e.Day+x.First-r.was.First))
	}
	if e.Event == journal.Afflict && e.Day == r.was.Last { // where the sheet put it
		kept.Day = x.Last
	}
	if kept != *e {
		r.change.Replace(e, kept)
	}
}

// withoutWhatFollows is the change so far, less what was recorded on the last day after each character's part in the game.
// The sheet's figures are from before that.
func (r *gameRewrite) withoutWhatFollows() rules.Change {
	ends := map[journal.CharacterID]int64{}
	for _, e := range r.game.Entries {
		ends[e.Who] = max(ends[e.Who], e.Seq)
	}
	ch := rules.Change{Remove: slices.Clone(r.change.Remove), Add: r.change.Add}
	for _, e := range r.campaign.EntriesBetween(r.sheet.Last, r.sheet.Last) {
		if e.Who != 0 && e.Game != r.game.Game && e.Seq > cmp.Or(ends[e.Who], r.game.Seq) {
			ch.Remove = append(ch.Remove, e.Moment)
		}
	}
	return makeRoom(r.campaign, ch)
}

// addRow gives each entry the place, the ID and the unseen details of the one that it replaces. Any other follows the one before it.
func (r *gameRewrite) addRow(who journal.CharacterID, row []journal.Entry) {
	replaced := slices.DeleteFunc(slices.Clone(r.game.Entries), func(e *journal.Entry) bool { return e.Who != who || !r.onSheet[e] })
	secret := len(replaced) > 0 && !slices.ContainsFunc(replaced, func(e *journal.Entry) bool { return !e.Secret })
	seq := r.game.Seq
	for _, e := range row {
		e.Game, e.Secret = r.sheet.Number, secret
		if at := slices.IndexFunc(replaced, func(old *journal.Entry) bool { return old.Event == e.Event }); at >= 0 {
			old := replaced[at]
			e.ID, e.Roll, e.Secret, e.Note = old.ID, old.Roll, old.Secret, old.Note
			if e.Event == journal.SetLevel {
				e.Label = old.Label
			}
			seq, replaced = max(seq, old.Seq), slices.Delete(replaced, at, at+1)
		}
		e.Seq = seq
		r.change.Add = append(r.change.Add, e)
	}
}

// clearTheWay ends a character's rest and open adventure, as a new game would.
func (r *gameRewrite) clearTheWay(h *replay.History) {
	var cleared rules.Change
	cutRestShort(&cleared, h, r.sheet.First)
	bringHome(&cleared, h, r.sheet.Last)
	for i, at := range cleared.Remove {
		if old := r.campaign.Entry(at); old != nil && old.ID == cleared.Add[i].ID && old.Game != r.game.Game {
			r.change.Replace(old, cleared.Add[i])
		}
	}
}
