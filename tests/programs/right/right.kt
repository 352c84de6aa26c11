// Right: a set of enemies, with the wall moving up.
import java.util.StringTokenizer
import kotlin.math.abs

data class Enemy(val r: Int, val c: Int)

fun main() {
    val st = StringTokenizer(System.`in`.bufferedReader().readText())
    val (n, m, d) = List(3) { st.nextToken().toInt() }
    val enemies = ArrayList<Enemy>()
    for (r in 0 until n) for (c in 0 until m) if (st.nextToken() == "1") enemies.add(Enemy(r, c))
    var answer = 0
    for (a in 0 until m) for (b in a + 1 until m) for (c in b + 1 until m) {
        val alive = ArrayList(enemies)
        var kills = 0
        for (wall in n downTo 1) {
            val hit = HashSet<Enemy>()
            for (x in intArrayOf(a, b, c)) {
                val e = alive.minByOrNull { (wall - it.r + abs(it.c - x)) * 100 + it.c } ?: continue
                if (wall - e.r + abs(e.c - x) <= d) hit.add(e)
            }
            kills += hit.size
            alive.removeAll { it in hit || it.r == wall - 1 }
        }
        answer = maxOf(answer, kills)
    }
    println(answer)
}
