package dev.kindsmith.common.yaml;

import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerException;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.Token;

/**
 * Lets a tab separate tokens, as after the colon of a key, which kubectl accepts and SnakeYAML does
 * not. The scanner stops in front of such a tab with its state intact, so it can go on behind it.
 */
final class TabSkippingScanner implements Scanner {
  private final TextWindow window;
  private final Scanner scanner;

  TabSkippingScanner(TextWindow window) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.window = window;
    this.scanner = new ScannerImpl(window, options);
  }

  @Override
  public boolean checkToken(Token.ID... choices) {
    scanAhead();
    return scanner.checkToken(choices);
  }

  @Override
  public Token peekToken() {
    scanAhead();
    return scanner.peekToken();
  }

  @Override
  public Token getToken() {
    return scanner.getToken();
  }

  @Override
  public void resetDocumentIndex() {
    scanner.resetDocumentIndex();
  }

  private void scanAhead() {
    while (true) {
      try {
        scanner.checkToken();
        return;
      } catch (ScannerException e) {
        if (window.peek() != '\t' || !"while scanning for the next token".equals(e.getContext())) {
          throw e;
        }
        if (window.inIndentation()) {
          throw new YamlException(window.getLine(), "Indent with spaces, not with tabs.");
        }
        while (window.peek() == '\t' || window.peek() == ' ') {
          window.forward();
        }
      }
    }
  }
}
