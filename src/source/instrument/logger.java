final class CastleLog {
    private static final int MOST_BYTES = Integer.parseInt("@BYTES@");
    private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> FIELDS = new java.util.HashMap<>();
    private static final long[] parts = new long[7];
    private static int count;
    private static byte[] bytes = new byte[1 << 16];
    private static int length;

    static void tick(int site) { word(8 * site); }
    static int value(int site, int value) { word(8 * site + 1); word(value); return value; }
    static long value(int site, long value) { word(8 * site + 1); word(value); return value; }
    static short value(int site, short value) { value(site, (int) value); return value; }
    static byte value(int site, byte value) { value(site, (int) value); return value; }
    static char value(int site, char value) { return value; }
    static boolean value(int site, boolean value) { return value; }
    static float value(int site, float value) { return value; }
    static double value(int site, double value) { return value; }

    static <T> T value(int site, T value) {
        count = 0;
        try {
            flatten(value, 0);
        } catch (ReflectiveOperationException | RuntimeException unreadable) {
            return value;
        }
        if (count > 0) word(8 * site + count);
        for (int i = 0; i < count; i++) word(parts[i]);
        return value;
    }

    private static void flatten(Object value, int depth) throws ReflectiveOperationException {
        if (value instanceof Number) {
            part(((Number) value).longValue());
        } else if (value == null || depth == 2) {
            return;
        } else if (value instanceof int[]) {
            if (((int[]) value).length <= parts.length) for (int each : (int[]) value) part(each);
        } else if (value instanceof Integer[]) {
            flatten(java.util.Arrays.asList((Integer[]) value), depth);
        } else if (value instanceof java.util.List) {
            java.util.List<?> list = (java.util.List<?>) value;
            if (list.size() <= parts.length) for (Object each : list) flatten(each, 2);
        } else {
            for (java.lang.reflect.Field field : fields(value.getClass())) flatten(field.get(value), depth + 1);
        }
    }

    /** Those of the program's own classes, and the public ones of others, such as java.awt.Point. */
    private static java.lang.reflect.Field[] fields(Class<?> type) {
        java.lang.reflect.Field[] known = FIELDS.get(type);
        if (known != null) return known;
        java.util.List<java.lang.reflect.Field> found = new java.util.ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            boolean isOwn = owner.getClassLoader() == CastleLog.class.getClassLoader();
            for (java.lang.reflect.Field field : owner.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(modifiers)) continue;
                if (isOwn) field.setAccessible(true);
                if (isOwn || java.lang.reflect.Modifier.isPublic(modifiers)) found.add(field);
            }
        }
        known = found.toArray(new java.lang.reflect.Field[0]);
        FIELDS.put(type, known);
        return known;
    }

    static void watch(int site, int index, Object container) {
        word(8 * site + 1);
        word(index);
        for (Object element : items(container, 1024)) {
            word(8 * site);
            int at = 0;
            for (Object part : items(element, 36)) {
                long value = part instanceof Number ? ((Number) part).longValue()
                    : part instanceof Character ? (Character) part : Boolean.TRUE.equals(part) ? 1 : 0;
                if (value != 0) { word(8 * site + 2); word(at); word(value); }
                at++;
            }
        }
    }

    /** The first few elements of an array or a collection, or the fields of another object. */
    private static java.util.List<Object> items(Object value, int most) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        try {
            if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
            if (value instanceof String) value = ((String) value).toCharArray();
            if (value != null && value.getClass().isArray()) {
                int size = Math.min(java.lang.reflect.Array.getLength(value), most);
                for (int i = 0; i < size; i++) items.add(java.lang.reflect.Array.get(value, i));
            } else if (value != null) {
                for (java.lang.reflect.Field field : fields(value.getClass())) items.add(field.get(value));
            }
        } catch (ReflectiveOperationException | RuntimeException unreadable) {
            items.clear();
        }
        return items;
    }

    private static void part(long value) {
        if (count < parts.length) parts[count++] = value;
    }

    private static void word(long value) {
        if (length >= MOST_BYTES) return;
        if (length == bytes.length) bytes = java.util.Arrays.copyOf(bytes, 2 * length);
        int fitted = value == (short) value ? (int) value : Short.MAX_VALUE;
        bytes[length++] = (byte) fitted;
        bytes[length++] = (byte) (fitted >> 8);
    }

    static synchronized void save() {
        try (java.io.OutputStream log = new java.io.FileOutputStream("@LOG@")) {
            log.write(bytes, 0, length);
        } catch (java.io.IOException unsaved) {
            // Without a log, no game is shown.
        }
    }

    static int saving(int exitCode) { save(); return exitCode; }
}
