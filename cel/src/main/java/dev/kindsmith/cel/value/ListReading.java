package dev.kindsmith.cel.value;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A list of the object under check. */
public final class ListReading extends AbstractList<Object> implements RandomAccess {
  private final Reader reader;
  private final RuleType itemType;
  private final List<?> plain;

  ListReading(Reader reader, RuleType itemType, List<?> plain) {
    this.reader = reader;
    this.itemType = itemType;
    this.plain = plain;
  }

  @Override
  public Object get(int index) {
    return reader.read(itemType, plain.get(index));
  }

  @Override
  public int size() {
    return plain.size();
  }
}
