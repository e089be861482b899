package dev.kindsmith.common.yaml;

/** What the aliases of one file may add to it when they are expanded. */
final class AliasBudget {
  private static final int MIN_VALUES = 1_000_000;

  private long fileLength;
  private long values;
  private long characters;

  /** A long file may have more aliases than a short one. */
  void earn(int moreText) {
    fileLength += moreText;
  }

  void spend(long moreValues, long moreCharacters, int line) {
    long maxValues = Math.max(MIN_VALUES, fileLength);
    values += moreValues;
    characters += moreCharacters;
    if (values > maxValues) {
      throw new YamlException(
          line, "Aliases expand to more than the limit of " + maxValues + " values.");
    }
    if (characters > Documents.MAX_BYTES) {
      throw new YamlException(
          line, "Aliases expand to more than the limit of " + Documents.MAX_BYTES + " characters.");
    }
  }
}
