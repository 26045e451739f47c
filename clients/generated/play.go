// Plays both games with the client from `generate.sh go`. Usage: go mod init play; go run . URL
package main

import (
	"context"
	"fmt"
	"net/http"
	"os"

	h "play/hanakado"
)

var ctx = context.Background()

func ok[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

func playNekonoko(api *h.NekonokoAPIService) {
	start := h.NewNekonokoNewRequest(3)
	start.SetSeed(1<<53 - 1)
	start.SetRules(h.NekonokoRulesInput{MajorityPoints: h.PtrInt32(3)})
	state := ok(api.NekonokoNew(ctx).NekonokoNewRequest(*start).Execute()).State

	early := h.NewNekonokoValidateRequest(state, h.NekonokoMoveInput{Id: h.PtrInt32(0), Player: h.PtrInt32(1)})
	fmt.Println("illegal:", ok(api.NekonokoValidate(ctx).NekonokoValidateRequest(*early).Execute()).GetReason())
	for !state.GetFinished() {
		asked := h.NewNekonokoLegalMovesRequest(state)
		moves := ok(api.NekonokoLegalMoves(ctx).NekonokoLegalMovesRequest(*asked).Execute()).Moves
		turn := h.NewNekonokoApplyRequest(state, moves[len(moves)-1])
		turn.SetStrict(true)
		state = ok(api.NekonokoApply(ctx).NekonokoApplyRequest(*turn).Execute()).State
	}
	picture := ok(api.NekonokoRender(ctx).NekonokoRenderRequest(*h.NewNekonokoRenderRequest(state)).Execute())
	fmt.Println("nekonoko:", state.GetPly(), picture[:4])
}

func playDetective(api *h.FourCornerDetectiveAPIService) {
	state := ok(api.DetectiveNew(ctx).DetectiveNewRequest(*h.NewDetectiveNewRequest(2)).Execute()).State
	silent := h.DetectiveMoveInput{Player: 1, Pass: h.PtrBool(true)}
	state = ok(api.DetectiveApply(ctx).DetectiveApplyRequest(*h.NewDetectiveApplyRequest(state, silent)).Execute()).State

	again := h.NewDetectiveValidateRequest(state, silent)
	fmt.Println("illegal:", ok(api.DetectiveValidate(ctx).DetectiveValidateRequest(*again).Execute()).GetReason())
	for !state.GetFinished() {
		seat := h.NewDetectiveViewRequest(state, *h.NewNullableInt32(h.PtrInt32(0)))
		view := ok(api.DetectiveView(ctx).DetectiveViewRequest(*seat).Execute()).State
		asked := h.NewDetectiveLegalMovesRequest(view)
		move := ok(api.DetectiveLegalMoves(ctx).DetectiveLegalMovesRequest(*asked).Execute()).Moves[27]
		state = ok(api.DetectiveApply(ctx).DetectiveApplyRequest(*h.NewDetectiveApplyRequest(state, move)).Execute()).State
	}
	fmt.Println("detective:", state.GetPly())
}

func main() {
	settings := h.NewConfiguration()
	settings.Servers[0].URL = os.Args[1]
	client := h.NewAPIClient(settings)
	playNekonoko(client.NekonokoAPI)
	playDetective(client.FourCornerDetectiveAPI)
}
