package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/pflag"

	"btdoc/site/phrase"
	"btdoc/site/serve"
)

const defaultPort = 4747

var serveCommand = command{
	name: "serve", arguments: "[DIR]", summary: "Preview the site on this machine, reloading on save",
	details: "Listens on 127.0.0.1 only. Without --edit, it writes nothing. With it, only a\n" +
		"browser that has opened the printed address can edit.",
	examples: `  btdoc serve
  btdoc serve ../skills --port 8080
  btdoc serve --edit`,
	setup: func(flags *pflag.FlagSet) func(*console, []string) error {
		port := flags.Uint16("port", defaultPort, "listen on port `N`; 0 takes any free one")
		canEdit := flags.Bool("edit", false, "allow editing trees from their diagrams")
		siteOptions := siteFlags(flags)
		repoURL := repoURLFlag(flags)
		scanOptions := scanFlags(flags)
		return func(c *console, args []string) error {
			dir, err := folderArgument(args)
			if err != nil {
				return err
			}
			config := serve.Config{Dir: dir, RepoURL: *repoURL, Scan: *scanOptions, Site: siteOptions(), Log: c.say}
			config.Site.Edit = *canEdit
			server, err := serve.New(config)
			if err != nil {
				return err
			}
			c.warnUnmatched(server.Repo())
			pages := len(server.Repo().Documents)
			if pages == 0 {
				return nothingFound(dir)
			}
			listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
			if err != nil && !flags.Changed("port") {
				listener, err = net.Listen("tcp", "127.0.0.1:0")
			}
			if err != nil {
				return fmt.Errorf("%w; choose another --port", err)
			}
			defer listener.Close()
			server.Watch(c.ctx)
			address := server.Address(listener.Addr().String())
			c.say(fmt.Sprintf("Serving %s at %s (Ctrl-C stops)", phrase.Count(pages, "page"), address))
			if *canEdit {
				c.say("The token in that address allows editing, so keep it to yourself.")
			}
			web := &http.Server{Handler: server, ReadHeaderTimeout: 10 * time.Second}
			stop := context.AfterFunc(c.ctx, func() { _ = web.Close() })
			defer stop()
			if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		}
	},
}
