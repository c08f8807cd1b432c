"""The words of recovery phrases: 256 in each language. None is the start of another, so spaces carry no meaning."""

_ENGLISH = """
acorn actor album anchor angel ankle apple apron arrow atlas attic autumn baby bacon badge baker balloon bamboo banana
banjo barn basket beach bean bench bike bird biscuit boat bone book bottle bread brick bridge broom brush bucket
butter button cabin cactus cake camel candle canoe canyon carpet carrot castle cave cello chair chalk cheese cherry
chess circus city cliff clock cloud clown coat cocoa coffee comet copper coral cotton cousin crab crayon cream crown
daisy dance desk dinner doctor dolphin donkey door dragon dream drum duck eagle earth elbow engine falcon farm feather
fence ferry field finger fish flag flute forest fork fountain frog fruit garden garlic gift ginger glass glove goat
gold goose grape grass guitar hammer harp hazel helmet hill honey horse hotel house igloo island ivory jacket jelly
jewel judge juice jungle kayak kettle king kitten kiwi koala ladder lake lamp leaf lemon letter lily lion lizard llama
magnet mango maple market meadow melon milk mirror monkey moon mouse muffin music napkin nest noodle nurse oasis ocean
olive onion orange otter oven oyster paint panda paper parrot pasta peach pebble pencil pepper piano picnic pillow
pilot pirate pizza planet plum pocket pond pony potato puppy puzzle queen rabbit radio raven ribbon rice river robin
robot rocket roof rope ruby saddle salad salmon sand scarf school sheep shell shirt silver sister skate snail snow
soap sock sofa soup spider spoon stamp star stone storm sugar summer swan table teapot tennis tent tiger toast tomato
tower train tree trumpet tulip turtle uncle valley velvet
"""
_FRENCH = """
abeille abricot agneau aigle album amande ananas ancre ange arbre argent armoire atlas avion avril bague baleine
ballon bambou banane barque bateau beurre biche bijou biscuit blouse bocal bonbon botte bougie bouton branche brebis
brique brosse bureau cabane cactus cadeau café cahier caillou camion canard carotte carte castor cerise chaise chalet
chameau chanson chapeau chemin cheval chèvre chien cigale cirque citron clown cochon colline comète copain coton crabe
crayon crème cuisine danse dauphin dessin disque domino dragon drapeau écharpe école église épice étoile facteur
farine fenêtre ferme feuille figue flamme fleur flûte forêt four fraise frère fromage fruit fusée gant garage gâteau
genou gilet girafe glace gomme gorille grange guitare hamac harpe herbe hibou hiver homard hôtel huile igloo image
jambon jardin jaune jeudi jouet journal judo jungle jupe kayak kiwi koala laine lama lampe lapin lavande légume lettre
lézard lilas lion livre loup lundi lune lutin madame maison manège marché marin melon menthe merle miel miroir montre
moto mouche moulin mouton muguet musique nappe navire neige niche noix nuage oasis océan oiseau olive oncle orage
orange ours outil paille panda panier papier parfum patin pêche perle phare photo piano pigeon pilote pirate piscine
plage plume poire poisson pomme poney porte poule prairie prince prune puzzle radio raisin renard requin rideau
rivière robe robot rocher rose route ruban ruche sable salade sapin savon singe sirop soleil soupe souris stylo sucre
table tambour tapis tarte tasse tennis terre tigre timbre tomate tortue train trésor tulipe usine vache valise vanille
vélo verger vigne village violon voiture volcan wagon
"""
WORDS = {"en": _ENGLISH.split(), "fr": _FRENCH.split()}
