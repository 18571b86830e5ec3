"""The classic game over a socket."""


async def test_a_spectator_sees_each_move(table):
    player = await table.seat(layout=["....", "....", "...*"])
    spectator = await table.watch(player.keys)
    await player.mark(0, 2)
    await player.click(0, 0)
    await spectator.sync()
    assert spectator.rows == player.rows == ["0000", "0011", "M01."]
