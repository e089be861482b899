/** Lets a Jackson 3 mapper that ignores annotations use Kindsmith's own codec. */
@SuppressWarnings("module") // The name ends in a digit, as the Jackson that it is for does.
module dev.kindsmith.jackson3 {
  requires transitive dev.kindsmith;
  requires transitive tools.jackson.databind;

  exports dev.kindsmith.jackson3;

  provides tools.jackson.databind.JacksonModule with
      dev.kindsmith.jackson3.KindsmithModule;
}
