package dev.kindsmith.processor.importer;

import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeModel;
import java.util.List;

/** What an import gives. With problems, the models are those that could still be read. */
public record Imported(List<TypeModel> models, List<Problem> problems) {}
