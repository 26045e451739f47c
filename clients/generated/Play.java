// Plays both games with the client from `generate.sh java`. Usage: java Play URL

import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.FourCornerDetectiveApi;
import org.openapitools.client.api.NekonokoApi;
import org.openapitools.client.model.*;

public class Play {
  /** Checks one illegal move, plays a game to its end, and draws the final state. */
  static void playNekonoko(NekonokoApi api) throws ApiException {
    var rules = new NekonokoRulesInput().majorityPoints(3);
    var state = api.nekonokoNew(new NekonokoNewRequest().players(3).seed((1L << 53) - 1).rules(rules)).getState();
    var outOfTurn = new NekonokoValidateRequest().state(state).move(new NekonokoMoveInput().id(0).player(1));
    System.out.println("illegal: " + api.nekonokoValidate(outOfTurn).getReason());
    while (!state.getFinished()) {
      var moves = api.nekonokoLegalMoves(new NekonokoLegalMovesRequest().state(state)).getMoves();
      var turn = new NekonokoApplyRequest().state(state).move(moves.get(moves.size() - 1));
      state = api.nekonokoApply(turn).getState();
    }
    var picture = api.nekonokoRender(new NekonokoRenderRequest().state(state));
    System.out.println("nekonoko: " + state.getPly() + " " + picture.substring(0, 4));
  }

  /** Lets one player pass, checks one illegal move, and plays the game to its end from views. */
  static void playDetective(FourCornerDetectiveApi api) throws ApiException {
    var state = api.detectiveNew(new DetectiveNewRequest().players(2)).getState();
    var passMove = new DetectiveMoveInput().player(1).pass(true);
    state = api.detectiveApply(new DetectiveApplyRequest().state(state).move(passMove)).getState();
    var secondAnswer = new DetectiveValidateRequest().state(state).move(passMove);
    System.out.println("illegal: " + api.detectiveValidate(secondAnswer).getReason());
    while (!state.getFinished()) {
      var view = api.detectiveView(new DetectiveViewRequest().state(state).player(0)).getState();
      var move = api.detectiveLegalMoves(new DetectiveLegalMovesRequest().state(view)).getMoves().get(27);
      state = api.detectiveApply(new DetectiveApplyRequest().state(state).move(move)).getState();
    }
    System.out.println("detective: " + state.getPly());
  }

  static final List<RefereeSeat> PERSON_AND_BOT = List.of(new RefereeSeat().name("Aiko"), new RefereeSeat().level(1));

  /** Lets the referee run a game between a bot and a person, who makes the first legal move. */
  static void hostNekonoko(NekonokoApi api) throws ApiException {
    var ruling = api.nekonokoRefereeStart(new NekonokoRefereeStartRequest().seats(PERSON_AND_BOT));
    while (!ruling.getWaitingFor().isEmpty()) {
      var message = ruling.getSeats().get(0);
      var action = new NekonokoAction().ticket(message.getTicket()).move(message.getLegalMoves().get(0));
      ruling = api.nekonokoRefereeAct(new NekonokoRefereeActRequest().record(ruling.getRecord()).seat(0).action(action));
    }
    System.out.println("hosted: " + ruling.getSeats().get(0).getResult().getReason());
  }

  /** Lets the referee take one more touch for a person, for whom a bot then stands in. */
  static void hostDetective(FourCornerDetectiveApi api) throws ApiException {
    var ruling = api.detectiveRefereeStart(new DetectiveRefereeStartRequest().seats(PERSON_AND_BOT));
    var action = new DetectiveAction().ticket(ruling.getSeats().get(0).getTicket()).touch(true);
    ruling = api.detectiveRefereeAct(new DetectiveRefereeActRequest().record(ruling.getRecord()).seat(0).action(action));
    System.out.println("touches: " + ruling.getSeats().get(0).getFeeling().getTouches());
    var change = new DetectiveRefereeChangeSeatRequest().record(ruling.getRecord()).seat(0).to(PERSON_AND_BOT.get(1));
    System.out.println("ranked: " + api.detectiveRefereeChangeSeat(change).getOnlooker().getResult().getRanks().size());
  }

  public static void main(String[] arguments) throws ApiException {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    playNekonoko(new NekonokoApi(client));
    playDetective(new FourCornerDetectiveApi(client));
    hostNekonoko(new NekonokoApi(client));
    hostDetective(new FourCornerDetectiveApi(client));
  }
}
