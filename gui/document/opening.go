package document

import (
	"context"
	"errors"

	"bedrest/persistence"
	"bedrest/persistence/safefile"
)

// Opening is a file being read. Its fields may be read once Wait has returned nil.
type Opening struct {
	Path string
	File *persistence.File
	Err  error
	// Backup is the newest good one, if the file is damaged or gone. Unread says why newer ones could not be checked.
	Backup persistence.Backup
	Unread []error

	done chan struct{}
}

// StartOpening reads a file in the background. With no path there is nothing to read.
func StartOpening(path string) *Opening {
	o := &Opening{Path: path, done: make(chan struct{})}
	go func() {
		defer close(o.done)
		if path != "" {
			o.File, o.Err = persistence.Open(path)
		}
		if errors.Is(o.Err, persistence.ErrDamaged) || errors.Is(o.Err, persistence.ErrForeign) || errors.Is(o.Err, safefile.ErrMissing) {
			o.Backup, o.Unread = persistence.NewestGoodBackup(path)
		}
	}()
	return o
}

// Done reports whether Wait would return at once.
func (o *Opening) Done() bool {
	select {
	case <-o.done:
		return true
	default:
		return false
	}
}

// Wait returns once the file is read. If the context ends first, the file is closed as soon as it has been.
func (o *Opening) Wait(ctx context.Context) error {
	select {
	case <-o.done:
	case <-ctx.Done():
	}
	err := ctx.Err()
	if err != nil {
		go o.discard()
	}
	return err
}

func (o *Opening) discard() {
	<-o.done
	if o.File != nil {
		_ = o.File.Close()
	}
}
