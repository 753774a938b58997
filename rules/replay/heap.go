package replay

import (
	"cmp"

	"bedrest/rules/calendar"
)

// activityHeap is a leftist heap, with the least key on top and then the earliest entry. Nil is the empty one.
// It is never modified, so states share it, and a change copies only a few of its nodes.
type activityHeap struct {
	pendingActivity
	key         calendar.Day
	depth       int // of its right side
	left, right *activityHeap
}

func (h *activityHeap) with(key calendar.Day, activity pendingActivity) *activityHeap {
	return h.merged(&activityHeap{pendingActivity: activity, key: key, depth: 1})
}

func (h *activityHeap) withoutTop() *activityHeap { return h.left.merged(h.right) }

func (h *activityHeap) merged(other *activityHeap) *activityHeap {
	if h == nil || other == nil {
		return cmp.Or(h, other)
	}
	if cmp.Or(cmp.Compare(other.key, h.key), other.Compare(h.Moment)) < 0 {
		h, other = other, h
	}
	top := *h
	top.right = h.right.merged(other)
	if top.left == nil || top.left.depth < top.right.depth {
		top.left, top.right = top.right, top.left
	}
	top.depth = 1
	if top.right != nil {
		top.depth += top.right.depth
	}
	return &top
}
