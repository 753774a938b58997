package sheets

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// An exported ID starts with letters, so that no spreadsheet takes it for a number.
const (
	idPrefix = "br-"
	idBase   = 36
)

func formatID(id journal.EntryID) string { return idPrefix + strconv.FormatInt(int64(id), idBase) }

// knownEntries keeps an import from adding what the journal already has. A row is known by its ID,
// which for a row without one comes from what it says; or else by an entry that says the same.
type knownEntries struct {
	byID    map[journal.EntryID]*journal.Entry
	unspent map[gist][]*journal.Entry // entries that no row has matched yet
	rowOf   map[journal.EntryID]int
	repeats map[journal.EntryID]int // two like blows on one day are two wounds
	edited  []string
}

// gist is what an entry says, leaving out what Bedrest may have rolled.
type gist struct {
	day    calendar.Day
	who    journal.CharacterID
	event  journal.Event
	amount values.Optional
	note   string
}

func gistOf(e *journal.Entry) gist {
	g := gist{e.Day, e.Who, e.Event, e.Amount, e.Note}
	if e.Dice.Count > 0 {
		g.amount = values.Optional{}
	}
	return g
}

func newKnownEntries(c *rules.Campaign, rows int) *knownEntries {
	k := &knownEntries{
		byID: make(map[journal.EntryID]*journal.Entry, len(c.Journal())), unspent: make(map[gist][]*journal.Entry, len(c.Journal())),
		rowOf: make(map[journal.EntryID]int, rows), repeats: map[journal.EntryID]int{},
	}
	for _, e := range c.Journal() {
		g := gistOf(e)
		k.byID[e.ID], k.unspent[g] = e, append(k.unspent[g], e)
	}
	return k
}

// admit gives a row's entry its ID, and returns the journal's own entry for it, or nil if it is new.
func (k *knownEntries) admit(e *journal.Entry, typedID string, row int) (*journal.Entry, error) {
	digits, exported := strings.CutPrefix(strings.ToLower(typedID), idPrefix)
	id, err := strconv.ParseInt(digits, idBase, 64)
	exported = exported && err == nil && id > 0
	switch {
	case exported:
		e.ID = journal.EntryID(id)
	case typedID != "":
		e.ID = hashID(typedID)
	default:
		e.ID = k.contentID(e)
	}
	if first, twice := k.rowOf[e.ID]; twice {
		return nil, fmt.Errorf("the id %.40q is also in row %d; clear one of them", typedID, first)
	}
	k.rowOf[e.ID] = row
	old := k.byID[e.ID]
	switch {
	case old == nil && exported:
		return nil, nil
	case old == nil:
		return k.spend(e, func(old *journal.Entry) bool { return alike(old, e) }), nil
	case typedID != "" && (gistOf(old) != gistOf(e) || !alike(old, e)):
		if !exported {
			return nil, fmt.Errorf("the id %.40q was imported before, for a different entry; change or clear it", typedID)
		}
		k.edited = append(k.edited, strconv.Itoa(row))
	}
	k.spend(old, func(other *journal.Entry) bool { return other == old })
	return old, nil
}

// alike compares what a gist leaves out, where the row states it.
func alike(old, row *journal.Entry) bool {
	stated := sameIfStated(old.Roll, row.Roll) && sameIfStated(old.Amount, row.Amount) && sameIfStated(old.Game, row.Game) &&
		sameIfStated(old.Effects, row.Effects) && sameIfStated(old.Onset, row.Onset) && sameIfStated(old.Fatal, row.Fatal) &&
		(row.Event.IsHealing() || sameIfStated(old.Cost, row.Cost))
	return stated && old.Dice == row.Dice && old.By == row.By && old.Activity == row.Activity && old.Goal == row.Goal && old.Label == row.Label &&
		old.Account.Key() == row.Account.Key() && old.Gain == row.Gain && old.Starts == row.Starts
}

func sameIfStated[T comparable](old, row T) bool {
	var blank T
	return row == blank || row == old
}

// spend uses up and returns one entry with the same gist that matches, or returns nil.
func (k *knownEntries) spend(e *journal.Entry, matches func(*journal.Entry) bool) *journal.Entry {
	g := gistOf(e)
	for i, old := range k.unspent[g] {
		if matches(old) {
			k.unspent[g][i] = k.unspent[g][0]
			k.unspent[g] = k.unspent[g][1:]
			return old
		}
	}
	return nil
}

func (k *knownEntries) contentID(e *journal.Entry) journal.EntryID {
	content := []byte(e.Note)
	for _, n := range [...]int{
		int(e.Day), int(e.Who), int(e.By), idCode(releasedEvents, e.Event.String()), e.Amount.Or(-journal.MaxDays), e.Roll,
		e.Dice.Count, e.Dice.Sides, e.Dice.Bonus, idCode(releasedActivities, e.Activity.String()), idCode(releasedGoals, e.Goal.String()),
	} {
		content = binary.AppendVarint(content, int64(n))
	}
	id := hashID(string(content) + e.Label + laterContent(e))
	if _, seen := k.rowOf[id]; seen {
		k.repeats[id]++
		return hashID(fmt.Sprint(id, k.repeats[id]))
	}
	return id
}

// laterContent is empty for any row that Bedrest 1.0 could import, so that its ID stays the same.
func laterContent(e *journal.Entry) string {
	if e.Event == journal.Care {
		return fmt.Sprintln(e.Order(), e.Account.Key())
	}
	if e.Event == journal.Afflict {
		return fmt.Sprintln(e.Effects, e.Game, e.Onset, e.Fatal)
	}
	if e.Account.IsBlank() && !e.Gain.Set && e.Starts == journal.NoGoal && e.Game == 0 && (e.Cost == 0 || e.Event.IsHealing()) {
		return ""
	}
	return fmt.Sprintln(e.Account.Key(), e.Gain, e.Starts, e.Game, e.Cost)
}

func hashID(text string) journal.EntryID {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash never fails to write
	return journal.EntryID(hash.Sum64()>>1 | 1)
}

// The IDs of rows imported by Bedrest 1.0 were made from these positions. The lists are frozen; later names are hashed.
var (
	releasedEvents     = strings.Fields("damage rounds aid cure heal activity rest hp correct bed-rest max-hp con level scar raise note party retire unretire")
	releasedActivities = strings.Fields("other adventuring travel training casting")
	releasedGoals      = []string{"", "up", "full"}
)

func idCode(released []string, name string) int {
	if at := slices.Index(released, name); at >= 0 {
		return at
	}
	return int(int32(hashID(name)))
}
