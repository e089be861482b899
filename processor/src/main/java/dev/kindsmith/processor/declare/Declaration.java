package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.model.Origins;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What reading one declaration gave.
 *
 * @param model null if there are problems
 */
public record Declaration(@Nullable TypeModel model, Origins origins, List<Problem> problems) {}
