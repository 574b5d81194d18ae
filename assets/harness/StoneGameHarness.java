// Calls a LeetCode class on one row after another. src/check/program/harness.rs describes the exchange.
// It finds the class by reflection, so that the compiler's messages are only ever about the user's file.
//
// Usage: StoneGameHarness METHOD numbers|text

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

public class StoneGameHarness {
    private static final PrintStream REPLIES = System.out;
    private static final int LONGEST_TEXT = 500;

    public static void main(String[] args) throws IOException {
        BufferedReader rows = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        // The solution finds its input empty, and what it prints goes to standard error.
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.err))));
        boolean takesText = args[1].equals("text");

        Constructor<?> constructor;
        Method method;
        try {
            Class<?> solution = Class.forName("Solution");
            constructor = solution.getDeclaredConstructor();
            method = solution.getDeclaredMethod(args[0], takesText ? String.class : int[].class);
            constructor.setAccessible(true);
            method.setAccessible(true);
        } catch (NoSuchMethodException missing) {
            reply("uncallable", "");
            return;
        } catch (Throwable thrown) {
            replyWithCrash(thrown);
            return;
        }
        reply("ready", "");
        for (String line = rows.readLine(); line != null; line = rows.readLine()) {
            Object row = takesText ? line : numbers(line);
            try {
                reply("returned", shortened(method.invoke(constructor.newInstance(), row)));
            } catch (Throwable thrown) {
                replyWithCrash(thrown);
            }
        }
    }

    private static int[] numbers(String line) {
        String[] words = line.split(" ");
        int[] numbers = new int[words.length];
        for (int index = 0; index < words.length; index++) {
            numbers[index] = Integer.parseInt(words[index]);
        }
        return numbers;
    }

    // In the words of the virtual machine, so that it is read like the crash of a judge's program.
    private static void replyWithCrash(Throwable wrapper) {
        Throwable thrown = wrapper.getCause() == null ? wrapper : wrapper.getCause();
        StringBuilder trace = new StringBuilder("Exception in thread \"main\" ").append(shortened(thrown));
        StackTraceElement[] frames = thrown.getStackTrace();
        for (int index = 0; index < frames.length && index < 20; index++) {
            trace.append("\nat ").append(frames[index]);
        }
        reply("crashed", trace.toString());
    }

    // A reply has to fit in what the app keeps of the output.
    private static String shortened(Object value) {
        String text = String.valueOf(value);
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }

    private static void reply(String kind, String text) {
        REPLIES.print("\nstone-game " + kind + " " + text.replace('\n', '\t') + "\n");
        REPLIES.flush();
    }
}
