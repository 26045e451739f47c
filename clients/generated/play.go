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

// answerOf returns the answer to a call, and panics if the call failed.
func answerOf[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

// playNekonoko checks one illegal move, plays a game to its end, and draws the final state.
func playNekonoko(api *h.NekonokoAPIService) {
	start := h.NewNekonokoNewRequest(3)
	start.SetSeed(1<<53 - 1)
	start.SetRules(h.NekonokoRulesInput{MajorityPoints: h.PtrInt32(3)})
	state := answerOf(api.NekonokoNew(ctx).NekonokoNewRequest(*start).Execute()).State

	outOfTurn := h.NewNekonokoValidateRequest(state, h.NekonokoMoveInput{Id: h.PtrInt32(0), Player: h.PtrInt32(1)})
	fmt.Println("illegal:", answerOf(api.NekonokoValidate(ctx).NekonokoValidateRequest(*outOfTurn).Execute()).GetReason())
	for !state.GetFinished() {
		request := h.NewNekonokoLegalMovesRequest(state)
		moves := answerOf(api.NekonokoLegalMoves(ctx).NekonokoLegalMovesRequest(*request).Execute()).Moves
		turn := h.NewNekonokoApplyRequest(state, moves[len(moves)-1])
		state = answerOf(api.NekonokoApply(ctx).NekonokoApplyRequest(*turn).Execute()).State
	}
	picture := answerOf(api.NekonokoRender(ctx).NekonokoRenderRequest(*h.NewNekonokoRenderRequest(state)).Execute())
	fmt.Println("nekonoko:", state.GetPly(), picture[:4])
}

// playDetective lets one player pass, checks one illegal move, and plays to the end from views.
func playDetective(api *h.FourCornerDetectiveAPIService) {
	state := answerOf(api.DetectiveNew(ctx).DetectiveNewRequest(*h.NewDetectiveNewRequest(2)).Execute()).State
	passMove := h.DetectiveMoveInput{Player: 1, Pass: h.PtrBool(true)}
	state = answerOf(api.DetectiveApply(ctx).DetectiveApplyRequest(*h.NewDetectiveApplyRequest(state, passMove)).Execute()).State

	secondAnswer := h.NewDetectiveValidateRequest(state, passMove)
	fmt.Println("illegal:", answerOf(api.DetectiveValidate(ctx).DetectiveValidateRequest(*secondAnswer).Execute()).GetReason())
	for !state.GetFinished() {
		seat := h.NewDetectiveViewRequest(state, *h.NewNullableInt32(h.PtrInt32(0)))
		view := answerOf(api.DetectiveView(ctx).DetectiveViewRequest(*seat).Execute()).State
		request := h.NewDetectiveLegalMovesRequest(view)
		move := answerOf(api.DetectiveLegalMoves(ctx).DetectiveLegalMovesRequest(*request).Execute()).Moves[27]
		state = answerOf(api.DetectiveApply(ctx).DetectiveApplyRequest(*h.NewDetectiveApplyRequest(state, move)).Execute()).State
	}
	fmt.Println("detective:", state.GetPly())
}

// hostNekonoko lets the referee run a game between a bot and a person, who makes the first legal move.
func hostNekonoko(api *h.NekonokoAPIService) {
	start := h.NewNekonokoRefereeStartRequest(personAndBot())
	ruling := answerOf(api.NekonokoRefereeStart(ctx).NekonokoRefereeStartRequest(*start).Execute())
	for len(ruling.WaitingFor) > 0 {
		action := h.NewNekonokoAction()
		action.SetTicket(ruling.Seats[0].GetTicket())
		action.SetMove(ruling.Seats[0].LegalMoves[0])
		turn := h.NewNekonokoRefereeActRequest(ruling.Record, 0, *action)
		ruling = answerOf(api.NekonokoRefereeAct(ctx).NekonokoRefereeActRequest(*turn).Execute())
	}
	fmt.Println("hosted:", ruling.Seats[0].GetResult().Reason)
}

// hostDetective lets the referee take one more touch for a person, for whom a bot then stands in.
func hostDetective(api *h.FourCornerDetectiveAPIService) {
	start := h.NewDetectiveRefereeStartRequest(personAndBot())
	ruling := answerOf(api.DetectiveRefereeStart(ctx).DetectiveRefereeStartRequest(*start).Execute())
	action := h.NewDetectiveAction()
	action.SetTicket(ruling.Seats[0].GetTicket())
	action.SetTouch(true)
	turn := h.NewDetectiveRefereeActRequest(ruling.Record, 0, *action)
	ruling = answerOf(api.DetectiveRefereeAct(ctx).DetectiveRefereeActRequest(*turn).Execute())
	fmt.Println("touches:", ruling.Seats[0].GetFeeling().Touches)
	change := h.NewDetectiveRefereeChangeSeatRequest(ruling.Record, 0, personAndBot()[1])
	ruling = answerOf(api.DetectiveRefereeChangeSeat(ctx).DetectiveRefereeChangeSeatRequest(*change).Execute())
	fmt.Println("ranked:", len(ruling.Seats[0].GetResult().Ranks))
}

func personAndBot() []h.RefereeSeat {
	seats := make([]h.RefereeSeat, 2)
	seats[0].SetName("Aiko")
	seats[1].SetLevel(1)
	return seats
}

func main() {
	settings := h.NewConfiguration()
	settings.Servers[0].URL = os.Args[1]
	client := h.NewAPIClient(settings)
	playNekonoko(client.NekonokoAPI)
	playDetective(client.FourCornerDetectiveAPI)
	hostNekonoko(client.NekonokoAPI)
	hostDetective(client.FourCornerDetectiveAPI)
}
