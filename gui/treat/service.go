package treat

import (
	"fmt"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// serviceFields asks who casts a spell beyond the cures, and what it costs.
type serviceFields struct {
	from     *widgets.Select
	services []edit.Service
	cost     *ui.CostFields
}

// addServiceFields offers the clerics at hand who are of a level, then the temple and anyone else.
func addServiceFields(d *ui.ChangeDialog, patient *replay.History, casterLevel int) *serviceFields {
	f := &serviceFields{}
	var labels []string
	for h, s := range edit.Attendants(d.UI.Campaign(), new(patient.On(d.UI.Selection.Day))) {
		if h.ID != patient.ID && s.Classes.LevelAs(journal.Cleric) >= casterLevel {
			f.services = append(f.services, edit.Service{By: h.ID, Source: journal.Spell})
			labels = append(labels, fmt.Sprintf("%s (%s), who loses the day's rest", h.Name, prose.ClassAndLevel(h, s)))
		}
	}
	f.services = append(f.services, edit.Service{Source: journal.Temple}, edit.Service{})
	f.from = widgets.NewSelect(0, append(labels, "The temple", "A scroll, a rod or a stranger")...)
	d.Add(widgets.Captioned("Cast by", f.from))
	f.cost = d.UI.AddCostFields(d.Form, 0, journal.Account{})
	return f
}

// read suggests the temple's price if the temple is picked.
func (f *serviceFields) read(read *ui.FormReader, c *rules.Campaign, patient *replay.State, templePrice int) edit.Service {
	service := f.services[f.from.Index]
	if service.Source != journal.Temple {
		templePrice = 0
	}
	f.cost.Cost.SetHint(prose.Grouped(templePrice))
	service.Cost, service.Account = f.cost.Read(read, c, patient, templePrice)
	return service
}
