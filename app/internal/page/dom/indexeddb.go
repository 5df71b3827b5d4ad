//go:build js

package dom

import (
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"lifeboat/app/internal/page/saves/store"
)

const (
	headStore, worldStore = "heads", "worlds"
	// openPatience is how long the page waits for a database that neither opens nor fails.
	openPatience = 5 * time.Second
)

var errBlocked = errors.New("this browser's storage is blocked")

// database is a store.Store in IndexedDB. It opens when first used, and again if the browser has closed it.
type database struct {
	name    string
	db      js.Value
	waiting []func(error) // for it to open
}

func (d *database) List(done func(map[string]string, error)) {
	var keys, heads js.Value
	d.transact("readonly", func(h, _ js.Value) { keys, heads = h.Call("getAllKeys"), h.Call("getAll") }, func(err error) {
		list := map[string]string{}
		if err == nil {
			for i := range keys.Get("result").Length() {
				list[keys.Get("result").Index(i).String()] = heads.Get("result").Index(i).String()
			}
		}
		done(list, err)
	})
}

func (d *database) Read(key string, done func(string, []byte, error)) {
	var head, world js.Value
	d.transact("readonly", func(h, w js.Value) { head, world = h.Call("get", key), w.Call("get", key) }, func(err error) {
		if err != nil {
			done("", nil, err)
			return
		}
		var data []byte
		if array := world.Get("result"); array.InstanceOf(window.Get("Uint8Array")) {
			data = bytesOf(array)
		}
		done(head.Get("result").String(), data, nil)
	})
}

func (d *database) Write(key, head string, world []byte, done func(error)) {
	d.transact("readwrite", func(h, w js.Value) {
		if world != nil {
			w.Call("put", byteArray(world), key)
		}
		h.Call("put", head, key)
	}, done)
}

func (d *database) Delete(key string, done func(error)) {
	d.transact("readwrite", func(h, w js.Value) { h.Call("delete", key); w.Call("delete", key) }, done)
}

// transact makes requests in one transaction, and calls done when all of them have taken effect, or none.
func (d *database) transact(mode string, request func(heads, worlds js.Value), done func(error)) {
	d.open(func(err error) {
		var tx js.Value
		if err == nil {
			err = caught(func() {
				tx = d.db.Call("transaction", []any{headStore, worldStore}, mode)
				request(tx.Call("objectStore", headStore), tx.Call("objectStore", worldStore))
				// A write is committed now, in case the page is closing. Chromium would end a read before a large value is in.
				if mode == "readwrite" && tx.Get("commit").Truthy() {
					tx.Call("commit")
				}
			})
		}
		if err != nil {
			if !tx.Truthy() || caught(func() { tx.Call("abort") }) != nil {
				d.db = js.Undefined()
			}
			go done(err)
			return
		}
		onFirst(tx, "complete", "abort", func(ok bool) {
			if ok {
				done(nil)
			} else {
				done(storageError(tx.Get("error")))
			}
		})
	})
}

func (d *database) open(then func(error)) {
	if d.db.Truthy() {
		then(nil)
		return
	}
	if d.waiting = append(d.waiting, then); len(d.waiting) > 1 {
		return
	}
	settled := false
	settle := func(db js.Value, err error) {
		if settled {
			return
		}
		waiting := d.waiting
		settled, d.db, d.waiting = true, db, nil
		for _, then := range waiting {
			then(err)
		}
	}
	var request js.Value
	if caught(func() { request = guardedGlobal("indexedDB").Call("open", d.name, 1) }) != nil {
		settle(js.Undefined(), errBlocked)
		return
	}
	time.AfterFunc(openPatience, func() { settle(js.Undefined(), errors.New("this browser's storage does not answer")) })
	listen(request, "upgradeneeded", func(js.Value) {
		request.Get("result").Call("createObjectStore", headStore)
		request.Get("result").Call("createObjectStore", worldStore)
	})
	onFirst(request, "success", "error", func(ok bool) {
		if !ok {
			settle(js.Undefined(), storageError(request.Get("error")))
			return
		}
		db := request.Get("result")
		for _, event := range []string{"versionchange", "close"} {
			listen(db, event, func(js.Value) {
				db.Call("close")
				d.db = js.Undefined()
			})
		}
		settle(db, nil)
	})
}

// onFirst waits for one of two events, of which only one ever comes.
func onFirst(target js.Value, success, failure string, then func(ok bool)) {
	var handler js.Func
	handler = callback(func(event js.Value) {
		handler.Release()
		then(event.Get("type").String() == success)
	})
	target.Set("on"+success, handler)
	target.Set("on"+failure, handler)
}

// caught returns what JavaScript throws during f.
func caught(f func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case js.Error:
			err = storageError(cause.Value)
		default:
			err = errBlocked
		}
	}()
	f()
	return nil
}

func storageError(exception js.Value) error {
	if exception.Type() != js.TypeObject {
		return errBlocked
	}
	switch name := exception.Get("name").String(); name {
	case "QuotaExceededError":
		return store.ErrFull
	case "SecurityError":
		return errBlocked
	case "VersionError":
		return fmt.Errorf("this browser's storage %w", store.ErrNewer)
	default:
		return fmt.Errorf("this browser's storage failed with %s", name)
	}
}
