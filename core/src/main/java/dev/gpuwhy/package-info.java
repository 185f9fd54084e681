/** gpuwhy's Java API, which starts at {@link dev.gpuwhy.GpuWhy}. Every package below this one is internal and may change. */
package dev.gpuwhy;
