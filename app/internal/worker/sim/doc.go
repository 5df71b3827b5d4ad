// Package sim carries out the page's requests on an engine.World. It is plain Go with an injected clock; package
// transport drives it in the browser, through [Sim.Do] and [Sim.Work].
//
// # The parts
//
// Sim only wires the parts together. These serve every feature:
//
//	inbox        request_inbox.go  takes requests up in order, and holds them back while a file loads
//	request      request.go        ends exactly once, at once or after work of its own
//	reporter     world_status.go   makes each Status, and sends About ahead of it
//	world        world.go          the cells, their history and their origin
//	changes      history.go        the one way to edit, replace, undo and redo
//	frameTiming  board_timing.go   whether the page's picture is out of date, and how soon that matters
//
// The rest are features, in files named as in package protocol: board, run, history, rules, editor, labels, files,
// saves, share, analysis and machines. Each is a small type that holds its own state and the parts that it needs.
//
// # Adding a command
//
// Write a handler in the feature's file, and give it a case in dispatch.go. A quick handler returns its result and its
// error. A slow one takes the request and hands it a task, which ends it later and can be cancelled. An error that the
// page can suggest a remedy for is a protocol.Failure; none holds directions. Every edit builds a new snapshot and then
// loads it, so a command that fails leaves the world as it was.
//
// # Time
//
// All that takes time is a job in one queue, in the order of the ranks in sim.go. The inbox, the strokes, the run and
// the board are standing jobs; tasks are coroutines. No job is due while the world is paused and the page is up to date.
//
// A run at a set speed earns generations with the passing time. What it cannot spend promptly is dropped, so a stall is
// not followed by a burst. A run with no time to spare keeps its frames apart by several times what they cost, but the
// frame that ends a run or shows a command's change goes out at once.
//
// While a file loads, the old world stands still but can be looked at. Requests wait their turn, so they mean what they
// would have meant had the load been instant.
package sim
