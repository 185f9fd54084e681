package dev.gpuwhy.internal.model.keras;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The tensors that a layer is called with, by position and by keyword. */
record Arguments<T>(List<T> positional, Map<String, T> named) {
    static <T> Arguments<T> of(List<T> positional) {
        return new Arguments<>(positional, Map.of());
    }

    List<T> all() {
        List<T> all = new ArrayList<>(positional);
        all.addAll(named.values());
        return all;
    }

    <R> Arguments<R> map(Function<T, R> convert) {
        List<R> byPosition = new ArrayList<>();
        positional.forEach(argument -> byPosition.add(convert.apply(argument)));
        Map<String, R> byName = new LinkedHashMap<>();
        named.forEach((name, argument) -> byName.put(name, convert.apply(argument)));
        return new Arguments<>(byPosition, byName);
    }
}
