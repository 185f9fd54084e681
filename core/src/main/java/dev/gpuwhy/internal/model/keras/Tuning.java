package dev.gpuwhy.internal.model.keras;

final class Tuning {
    static double of(String name, double value) {
        return Double.parseDouble(System.getProperty(name, "" + value));
    }
}
