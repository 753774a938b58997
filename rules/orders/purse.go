package orders

import (
	"math"
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
)

// upkeepAhead is the days of upkeep that an order leaves in an account.
const upkeepAhead = 64

// goldIndex is gold's place among a ward's holdings.
const goldIndex = 0

// purse is an account, and what the ward has taken from it. Its lists go by the ward's holdings.
type purse struct {
	book  *ledger.Book
	spent []int
	// spare holds, for each day from today, what could be spent from that day on before the ward spent any.
	spare [][]int
}

// payer is the purse that pays under an order's account, and the account to write on the entry.
type payer struct {
	ordered, written journal.Account
	*purse
}

func (p *purse) reset() { clear(p.spent) }

func (w *Ward) payerFor(o *order, patient *member) *payer {
	for i := range patient.payers {
		if patient.payers[i].ordered == o.Account {
			return &patient.payers[i]
		}
	}
	account, book := w.Payer(o.Account, &patient.start.State)
	at := slices.IndexFunc(w.purses, func(p *purse) bool { return p.book.Account.Key() == book.Account.Key() })
	if at < 0 {
		at = len(w.purses)
		w.purses = append(w.purses, &purse{book: book.Recorded()})
	}
	patient.payers = append(patient.payers, payer{o.Account, account, w.purses[at]})
	return &patient.payers[len(patient.payers)-1]
}

// left is how much of a potion, or of the gold, can be spent today with no debt to come.
func (w *Ward) left(p *purse, index int) int {
	day := int(w.Day - w.Today)
	if day >= len(p.spare) {
		p.spare = append(p.spare, make([][]int, day+1-len(p.spare))...)
	}
	for next := len(p.spare[day]); next <= index; next++ {
		gold, count := p.book.Spare(w.holdings[next], w.Day, w.Day+upkeepAhead)
		if next == goldIndex {
			count = gold.Or(math.MaxInt32)
		}
		p.spare[day] = append(p.spare[day], count)
	}
	for len(p.spent) <= index {
		p.spent = append(p.spent, 0)
	}
	return p.spare[day][index] - p.spent[index]
}

// casting counts what one place's temple has cast today.
type casting struct {
	place string
	count int
}

// castingsAt starts from those that the journal has for the ward's members.
func (w *Ward) castingsAt(place string) *casting {
	for i := range w.castings {
		if journal.SamePlace(w.castings[i].place, place) {
			return &w.castings[i]
		}
	}
	count := 0
	for _, m := range w.members {
		for _, day := range m.templeDays {
			if day == w.Day && journal.SamePlace(m.Place, place) {
				count++
			}
		}
	}
	w.castings = append(w.castings, casting{place, count})
	return &w.castings[len(w.castings)-1]
}

// canBuy reports whether a potion or a temple's spell is to be had for a patient, and can be paid for.
func (w *Ward) canBuy(o *order, r *remedy, patient *member) bool {
	if r.source == journal.Temple && (w.castingsAt(patient.Place).count >= w.shelf.TempleCastings || !w.shelf.TempleCasts(patient.Place, r.Level)) {
		return false
	}
	p := w.payerFor(o, patient).purse
	if r.source == journal.Potion {
		return w.left(p, r.index) > 0
	}
	return mostPrice(r, patient) <= w.left(p, goldIndex)
}

// mostPrice is what a temple may ask, whatever the dice show.
func mostPrice(r *remedy, patient *member) int {
	switch r.event {
	case journal.Raise:
		return patient.Rules().PriceToRaise(replay.LevelToRaise(&patient.State))
	case journal.Restore:
		return patient.Rules().PriceToRestore(patient.Level)
	case journal.Heal:
		return r.PriceOf(patient.MaxHP - max(0, patient.HP))
	default:
		return r.Price
	}
}

// pay charges for an entry that has been given.
func (w *Ward) pay(o *order, r *remedy, patient *member, e *journal.Entry) {
	p := w.payerFor(o, patient)
	e.Account = p.written
	if r.source == journal.Potion {
		p.spent[r.index]++
		w.Potions++
		w.PotionsWorth += r.Price
		return
	}
	p.spent[goldIndex] += e.Cost
	w.Gold += e.Cost
	w.castingsAt(patient.Place).count++
}
