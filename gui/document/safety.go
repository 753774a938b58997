package document

import (
	"context"

	"bedrest/persistence"
)

// Safety says how a campaign stands after a look at its file.
type Safety struct {
	// Err says what is wrong with the file, or with backing it up.
	Err error
	// Lost holds if the file no longer has the campaign. It is then in the backup Rescued, or else only in memory.
	Lost      bool
	Rescued   persistence.Backup
	RescueErr error
}

// Whereabouts says where the campaign is kept now.
func (s Safety) Whereabouts() string {
	switch {
	case !s.Lost:
		return "Every change is in the campaign's own file."
	case s.RescueErr != nil:
		return "This window holds the only copy, and no backup of it could be written: " + s.RescueErr.Error() + "."
	}
	return "What the window shows has been saved as a backup, without its undo history: " + s.Rescued.Path
}

// Lost reports whether an error means that the file no longer has the campaign.
func (d *Document) Lost(err error) bool { return d.file.Load().Lost(err) }

// RescueIfLost writes the campaign from memory to a backup, if that is what an error calls for.
func (d *Document) RescueIfLost(ctx context.Context, err error) Safety {
	s := Safety{Err: err, Lost: d.Lost(err)}
	if s.Lost {
		s.Rescued, s.RescueErr = d.file.Load().Rescue(ctx, d.now(), d.rescueFolder)
	}
	return s
}

// Check reads what other writers have saved, for Reload to show, and rescues the campaign if its file is lost.
func (d *Document) Check(ctx context.Context) Safety {
	_, err := d.file.Load().Refresh()
	if !d.Lost(err) {
		return Safety{} // the next check tries again
	}
	return d.RescueIfLost(ctx, err)
}

// BackUp takes a backup if one is due, or rescues the campaign if its file is lost. One is always due on `closing` after a change.
func (d *Document) BackUp(ctx context.Context, closing bool) Safety {
	return d.RescueIfLost(ctx, d.file.Load().BackUp(ctx, d.now(), closing))
}
