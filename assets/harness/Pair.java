// The Pair that LeetCode gives a class. Its package takes the place of JavaFX's, which most JDKs lack.

package stones.util;

import java.util.Objects;

public class Pair<K, V> {
    private final K key;
    private final V value;

    public Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair
                && Objects.equals(key, ((Pair<?, ?>) other).key)
                && Objects.equals(value, ((Pair<?, ?>) other).value);
    }

    // The factor is larger than any index, so that no two intervals have the same code.
    @Override
    public int hashCode() {
        return Objects.hashCode(key) * 8191 + Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
