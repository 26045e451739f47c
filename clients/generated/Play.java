// Plays both games with the client from `generate.sh java`. Usage: java Play URL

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
      var turn = new NekonokoApplyRequest().state(state).move(moves.get(moves.size() - 1)).strict(true);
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

  public static void main(String[] arguments) throws ApiException {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    playNekonoko(new NekonokoApi(client));
    playDetective(new FourCornerDetectiveApi(client));
  }
}
