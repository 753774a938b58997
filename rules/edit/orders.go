package edit

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
)

// EndOrder adds to a change what stops an order from today. What it has given stays.
func EndOrder(c *rules.Campaign, ch *rules.Change, order *journal.Entry) {
	if order.Day >= c.Today {
		ch.Remove = append(ch.Remove, order.Moment)
	} else {
		ch.Replace(order, order.WithAmount(int(c.Today-order.Day)))
	}
}

// EndOrders stops some orders.
func EndOrders(c *rules.Campaign, name string, orders []*journal.Entry) rules.Change {
	ch := rules.Change{Name: name}
	for _, order := range orders {
		EndOrder(c, &ch, order)
	}
	return ch
}

// OrdersFor lists the orders that are still needed, and that any of some characters gives or is a patient of.
func OrdersFor(c *rules.Campaign, who ...journal.CharacterID) (found []*journal.Entry) {
	among := func(id journal.CharacterID) bool { return slices.Contains(who, id) }
	for _, ward := range c.Wards {
		if !slices.ContainsFunc(ward.Members, among) {
			continue
		}
		for i, order := range ward.Orders {
			if ward.Ends[i] > c.Today && (among(order.Who) || slices.ContainsFunc(c.PatientsOf(order), among)) {
				found = append(found, order)
			}
		}
	}
	return found
}
