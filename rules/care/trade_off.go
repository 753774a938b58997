package care

import (
	"cmp"
	"context"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/parallel"
)

// TradeOff lists plans from the soonest, with all that can be bought, to rest alone. Each is cheaper than the one before, or is the last.
// Only the request's characters, goal and lent healers count.
func TradeOff(ctx context.Context, c *rules.Campaign, request Request) ([]*Plan, error) {
	const mostPaid = 8
	ask := func(spells, buys bool, by calendar.Day) Request {
		asked := request
		asked.Spells, asked.Potions, asked.Temple, asked.By = spells, buys, buys, by
		return asked
	}
	ends, err := makeAll(ctx, c, []Request{ask(true, true, calendar.Never), ask(true, false, calendar.Never), ask(false, false, calendar.Never)})
	if err != nil {
		return nil, err
	}
	soonest, free := ends[0], ends[1]
	last := min(free.Ready, ends[2].Ready)
	if len(free.Counted) < len(soonest.Counted) || last == calendar.Never {
		last = soonest.Ready + mostPaid + 1 // the date with nothing bought is about fewer people
	}
	var between []Request
	for day, step := soonest.Ready+1, max(1, (last-soonest.Ready+mostPaid-1)/mostPaid); day < last && soonest.Ready != calendar.Never; day += step {
		between = append(between, ask(true, true, day))
	}
	plans, err := makeAll(ctx, c, between)
	if err != nil {
		return nil, err
	}
	plans = append(plans, ends...)
	slices.SortStableFunc(plans, func(a, b *Plan) int { return cmp.Or(cmp.Compare(a.Ready, b.Ready), cmp.Compare(a.Cost(), b.Cost())) })
	var kept []*Plan
	for _, p := range plans {
		if p.Ready == calendar.Never || len(p.Counted) < len(soonest.Counted) {
			continue
		}
		if n := len(kept) - 1; n < 0 || p.Ready > kept[n].Ready && (p.Cost() < kept[n].Cost() || p == ends[2]) {
			kept = append(kept, p)
		}
	}
	return kept, nil
}

func makeAll(ctx context.Context, c *rules.Campaign, requests []Request) ([]*Plan, error) {
	plans, errs := make([]*Plan, len(requests)), make([]error, len(requests))
	parallel.Each(len(requests), func(i int) { plans[i], errs[i] = Make(ctx, c, requests[i]) })
	return plans, cmp.Or(errs...)
}
