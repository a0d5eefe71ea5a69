// Command lab plays a bout, or a benchmark run, with the generated client.
package main

import (
	"context"
	"log"
	"net/http"
	"os"

	"example.com/lab/bouts"
)

func connect() *bouts.ClientWithResponses {
	sendKey := func(_ context.Context, request *http.Request) error {
		request.Header.Set("Authorization", "Bearer "+os.Getenv("BOUTS_API_KEY"))
		return nil
	}
	client, err := bouts.NewClientWithResponses(os.Getenv("BOUTS_URL"), bouts.WithRequestEditorFn(sendKey))
	if err != nil {
		log.Fatal(err)
	}
	return client
}

type reply interface {
	StatusCode() int
	GetBody() []byte
}

// must ends the program unless a call succeeded.
func must[Reply reply](reply Reply, err error) Reply {
	if err != nil {
		log.Fatal(err)
	}
	if reply.StatusCode() >= 300 {
		log.Fatalf("%s", reply.GetBody())
	}
	return reply
}

func main() {
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "play":
		play(context.Background(), connect(), args[1], args[2])
	case len(args) == 4 && args[0] == "benchmark":
		benchmark(context.Background(), connect(), args[1], args[2], args[3])
	default:
		log.Fatal("Usage: lab play CHALLENGE FILE | lab benchmark SUITE MODEL ENDPOINT")
	}
}
