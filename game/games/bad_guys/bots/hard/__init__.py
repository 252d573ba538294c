"""The hard bot: keener judgement than the normal one's, and a search where that is in doubt.

parameters  the weights of its judgement         orders           steps 2 and 3, for all units together
evaluation  what cubes, tiles and schemes fetch  shopping         step 5: tiles wait to finish a scheme
threats     who may throw a unit out of a space  rival_model      what a rival is likely to do
features    what else to notice about a choice   weights          what each feature proved worth in play
judgement   hands each question to one of these  expected_points  the points that each seat can expect
player      the candidates, and how they are played on
"""
