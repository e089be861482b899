package dev.kindsmith.common.schema;

/** One of the columns that {@code kubectl get} shows. A text that was left out is empty. */
public record Column(
    String name, String path, String type, String format, String description, int priority) {
  static Column of(Settings column) {
    return new Column(
        column.text("name"),
        column.text("path"),
        column.text("type"),
        column.text("format"),
        column.text("description"),
        column.number("priority", 0));
  }
}
