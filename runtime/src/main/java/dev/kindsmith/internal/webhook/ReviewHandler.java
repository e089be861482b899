package dev.kindsmith.internal.webhook;

import java.util.Map;

/** Answers one sort of review. Each answer is the review's response, without its uid. */
public interface ReviewHandler {
  /** The review's API group. */
  String group();

  /** The review's kind. */
  String kind();

  /** Never throws for what is in the request, nor for what the user's code throws. */
  Map<String, ?> answer(ReviewBody body);

  Map<String, ?> refusal(int code, String message);

  /**
   * Logs what the user's code threw, and gives words for the client. Those never have its message,
   * which may hold anything; nor has the log, if the kind has sensitive fields.
   */
  static String report(Throwable thrown, boolean mayHoldSecrets) {
    Throwable logged = thrown;
    if (mayHoldSecrets) {
      logged = new Throwable(thrown.getClass().getName() + ", whose message is hidden");
      logged.setStackTrace(thrown.getStackTrace());
    }
    System.getLogger("dev.kindsmith")
        .log(System.Logger.Level.ERROR, "A webhook's handler threw.", logged);
    return "The webhook's handler threw "
        + thrown.getClass().getName()
        + ". See the webhook's log.";
  }
}
