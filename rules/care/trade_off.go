package care

import (
	"cmp"
	"context"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/parallel"
)

// TradeOff lists plans from the soonest, with all that can be bought, each cheaper than the one before; then the healers alone,
// and rest alone. Those two may leave more people out. Of the request, the sources and the date do not count.
func TradeOff(ctx context.Context, c *rules.Campaign, request Request) ([]*Plan, error) {
	const mostPaid = 7
	ask := func(spells, buys bool, by calendar.Day) Request {
		asked := request
		asked.Spells, asked.Potions, asked.Temple, asked.By = spells, buys, buys, by
		return asked
	}
	ends, err := makeAll(ctx, c, []Request{ask(true, true, calendar.Never), ask(true, false, calendar.Never), ask(false, false, calendar.Never)})
	if err != nil {
		return nil, err
	}
	soonest, free, resting := ends[0], ends[1], ends[2]
	last := free.Ready
	if len(free.Counted) < len(soonest.Counted) || last == calendar.Never {
		last = soonest.Ready + mostPaid + 1
	}
	var between []Request
	for day, step := soonest.Ready+1, max(1, (last-soonest.Ready+mostPaid-1)/mostPaid); day < last && soonest.Ready != calendar.Never; day += step {
		between = append(between, ask(true, true, day))
	}
	paid, err := makeAll(ctx, c, between)
	if err != nil {
		return nil, err
	}
	var plans []*Plan
	for _, p := range append([]*Plan{soonest}, paid...) {
		if n := len(plans) - 1; p.Cost() > 0 && len(p.Counted) == len(soonest.Counted) && (n < 0 || p.Ready > plans[n].Ready && p.Cost() < plans[n].Cost()) {
			plans = append(plans, p)
		}
	}
	if len(free.Orders) > 0 {
		plans = append(plans, free)
	}
	return slices.DeleteFunc(append(plans, resting), func(p *Plan) bool { return p.Ready == calendar.Never }), nil
}

func makeAll(ctx context.Context, c *rules.Campaign, requests []Request) ([]*Plan, error) {
	plans, errs := make([]*Plan, len(requests)), make([]error, len(requests))
	parallel.EachLong(len(requests), func(i int) { plans[i], errs[i] = Make(ctx, c, requests[i]) })
	return plans, cmp.Or(errs...)
}
